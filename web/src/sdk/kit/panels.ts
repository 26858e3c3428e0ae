/** A kit game's HUD: the clock, the scores, the player's meter and hint, and the news. */
import type { Member } from "../frame";
import type { ViewContext } from "../game";
import { fadeOut, Notice } from "../notice";
import { element, flag, formatClock, gauge, onChange, testId, text } from "../readouts";
import type { KitSheet } from "./sheet";

const shownStandings = 3;
const teamColors = ["#2e9bff", "#f5483c", "#2fc46e", "#ffc21a"];

/** A score, edged or filled with the colour of whoever has it. */
function addScore(target: HTMLElement, figure: HTMLElement) {
  return {
    score: text<number>(figure),
    color: onChange((color: string) => target.style.setProperty("--team", color)),
    own: flag(target, "kit-own"),
    absent: flag(target, "hud-absent"),
  };
}

export class Panels {
  readonly news: Notice;
  private readonly clock;
  private readonly hint;
  private readonly meter;
  private readonly teams;
  private readonly standings;
  private readonly ranked: Member[] = [];

  constructor(
    private readonly context: ViewContext,
    private readonly kit: KitSheet,
  ) {
    const { hud } = context;
    hud.root.classList.add("hud-game");
    const top = hud.add("top", "hud-plate");
    const addTeam = () => {
      const chip = element(top, "kit-figure kit-team");
      return addScore(chip, chip);
    };
    const firstTeams = Array.from({ length: Math.ceil(kit.teams / 2) }, addTeam);
    const clock = testId(element(top, "kit-figure"), "clock");
    this.clock = { seconds: text(clock, formatClock), absent: flag(kit.teams > 0 ? clock : top, "hud-absent") };
    this.teams = [...firstTeams, ...Array.from({ length: Math.floor(kit.teams / 2) }, addTeam)];

    const table = kit.teams > 0 ? undefined : testId(hud.add("corner", "hud-plate kit-standings"), "standings");
    this.standings = !table
      ? []
      : Array.from({ length: shownStandings }, () => {
          const row = element(table, "kit-standing");
          return { name: text<string>(element(row, "")), ...addScore(row, element(row, "")) };
        });

    const [hint, meter] = [hud.add("prompts", "hud-plate"), hud.add("bottom", "hud-plate")];
    this.hint = { words: text<string>(hint), absent: flag(hint, "hud-absent") };
    this.meter = { share: gauge(element(meter, "hud-meter kit-meter")), absent: flag(meter, "hud-absent") };
    this.news = new Notice(testId(hud.add("above", "hud-toast"), "news"), fadeOut(0.8), 2.2);
    if (kit.firstPerson) element(hud.picture, "kit-dot");
  }

  showClock(seconds: number): void {
    this.clock.seconds(seconds);
    this.clock.absent(seconds === 0);
  }

  showOwn(hint: string, meter: number): void {
    this.hint.words(hint);
    this.hint.absent(hint === "");
    this.meter.share(meter);
    this.meter.absent(meter <= 0 || meter >= 1);
  }

  /** `teamScore` is asked about each team, from 0. */
  showScores(teamScore: (team: number) => number): void {
    const ranked = this.rank();
    const you = ranked.find((member) => member.you);
    this.teams.forEach((chip, n) => {
      chip.score(teamScore(n));
      chip.color(ranked.find(({ team }) => team === n + 1)?.color ?? teamColors[n] ?? "");
      chip.own(you?.team === n + 1);
    });
    this.standings.forEach((row, n) => {
      // The last row is the player's own, if they are not among the best.
      const member = n === shownStandings - 1 && you && ranked.indexOf(you) > n ? you : ranked[n];
      row.absent(!member);
      if (!member) return;
      row.name(member.name);
      row.score(member.score);
      row.color(member.color);
      row.own(member.you);
    });
  }

  private rank(): readonly Member[] {
    this.ranked.length = 0;
    for (let place = 0; place < this.kit.players; place++) {
      const member = this.context.member(place);
      if (member) this.ranked.push(member);
    }
    return this.ranked.sort(byScore);
  }
}

const byScore = (a: Member, b: Member) => b.score - a.score;
