/** The HUD: energy, the boost's charge, the standings as a row of bars, and a timed match's clock and points. */

import { Clock, Constant, Hud, Status } from "../../generated/glide";
import {
  countOf,
  element,
  flag,
  gauge,
  matchClock,
  Notice,
  onChange,
  type Readout,
  replayable,
  testId,
  text,
  type ViewContext,
} from "../../sdk";
import type { SignalColors } from "../../sdk/render";
import type { Reading } from "./reading";

const fade = [{ opacity: 0 }, { opacity: 1, offset: 0.08 }, { opacity: 1, offset: 0.7 }, { opacity: 0 }];

export class Instruments {
  readonly pulse: () => void;
  private readonly hint: Readout<string>;
  private readonly toast: Notice;
  private readonly loss: Notice;
  private readonly energy: Readout<number>;
  private readonly charge: Readout<number>;
  private readonly refreshed: Readout<boolean>;
  private readonly flying: Readout<boolean>;
  private readonly boostable: Readout<boolean>;
  private readonly needsBoost: Readout<boolean>;
  private readonly standings: HTMLElement;
  private readonly scores = new Int32Array(Constant.maxPlayers);
  private readonly bars: readonly ReturnType<typeof makeBar>[];
  private readonly showRace: (reading: Reading, flying: boolean) => void;
  private readonly recolor = onChange(({ bad }: SignalColors) =>
    this.loss.element.style.setProperty("color", bad.getStyle()),
  );
  private readonly rows = onChange((rows: number) => this.standings.style.setProperty("--rows", String(rows)));
  private readonly rank = onChange((rank: number) => {
    this.standings.setAttribute("aria-label", `You are in place ${rank}`);
    this.standings.style.setProperty("--rank", String(rank));
  });

  constructor(private readonly context: ViewContext) {
    const { hud } = context;
    this.showRace = makeRace(hud.add("top", "glide-race"));
    this.hint = text(hud.add("above", "glide-words hide-empty"));
    this.toast = new Notice(hud.add("above", "glide-words"), fade, 2.4);
    const dial = testId(hud.add("bottom", "glide-dial"), "instruments");
    this.loss = new Notice(element(dial, "glide-loss"), fade, 1.8);
    const energy = testId(element(dial, "glide-energy"), "energy");
    this.energy = text(energy);
    this.pulse = replayable(energy, [{ scale: 1.3, color: "#ffd966" }, { scale: 1 }], 0.25);
    const charge = element(dial, "glide-charge");
    this.charge = gauge(charge);
    this.refreshed = flag(charge, "refreshed");
    this.standings = hud.add("corner", "glide-standings");
    this.standings.setAttribute("role", "img");
    this.bars = Array.from(this.scores, () => makeBar(element(this.standings, "glide-bar")));
    this.flying = onChange((flying) => {
      for (const instrument of [dial, this.standings]) instrument.classList.toggle("flying", flying);
    });
    this.boostable = hud.usable("boost");
    this.needsBoost = hud.needed("boost");
  }

  show(reading: Reading, phase: number | undefined): void {
    const playing = reading.has(Status) && reading.has(Hud);
    const dozes = phase === Constant.dozing;
    const steers = playing && phase !== Constant.arriving;
    this.context.hud.setMode(reading.clock(Clock.over) ? "screen" : steers ? "playing" : "waiting");
    this.recolor(reading.signalColors);
    this.showRace(reading, steers && !dozes);
    this.flying(steers && !dozes);
    this.boostable(!dozes);
    if (!playing) return;
    this.hint(dozes ? "Steer to fly again" : advice(reading));
    this.energy(reading.status(Status.energy));
    this.charge(reading.hud(Hud.charge));
    this.needsBoost(reading.hud(Hud.charge) > 0.3);
    this.refreshed(reading.hud(Hud.lift) > 0 || reading.hud(Hud.height) < Constant.skimHeight);
    this.showStandings(reading.you, reading.status(Status.score));
  }

  flash(change: number): void {
    if (change !== 0) this.loss.say(`−${-change}`);
  }

  mark(name: string, yours: boolean): void {
    this.toast.say(yours ? `You clipped ${name}` : `${name} clipped you`);
  }

  private showStandings(you: number, yourScore: number): void {
    const { scores, bars, context } = this;
    let best = 1;
    let rows = 0;
    for (let p = 0; p < scores.length; p++) {
      const member = context.member(p);
      const playing = member !== undefined && !member.away && !member.down;
      scores[p] = p === you ? yourScore : playing ? member.score : -1;
      best = Math.max(best, scores[p] ?? 0);
      if (p === you || playing) rows++;
      if (member) bars[p]?.color(member.color);
    }
    this.rows(rows);
    for (let p = 0; p < scores.length; p++) {
      const bar = bars[p] as ReturnType<typeof makeBar>;
      const score = scores[p] ?? 0;
      let ahead = 0;
      for (let q = 0; q < scores.length; q++)
        ahead += Number((scores[q] ?? 0) > score || (scores[q] === score && q < p));
      bar.shown(score >= 0);
      bar.yours(p === you);
      bar.place(ahead);
      bar.share(score / best);
      if (p === you) this.rank(ahead + 1);
    }
  }
}

function advice(reading: Reading): string {
  if (reading.hud(Hud.strayed) > 0.2) return "The wind turns you back";
  return reading.hud(Hud.stall) > 0.35 ? "Stalling: dive or boost" : "";
}

/** The clock and, where energy earns points, how many the player has and how fast they come. */
function makeRace(plate: HTMLElement): (reading: Reading, flying: boolean) => void {
  const clock = matchClock(element(plate, "glide-clock hide-empty"));
  const bank = element(plate, "glide-bank");
  const banking = flag(bank, "shown");
  const points = text(testId(element(bank, ""), "points"), (score: number) => countOf(score, "pt", "pts"));
  const rate = text(element(bank, "glide-rate"), (energy: number) =>
    energy > 0 ? `+${energy} a second` : "Energy earns points",
  );
  return (reading, flying) => {
    clock(reading.clock(Clock.seconds));
    banking(reading.clock(Clock.banking) > 0 && reading.has(Status));
    points(reading.status(Status.score));
    rate(flying ? reading.status(Status.energy) : 0);
  };
}

function makeBar(bar: HTMLElement) {
  return {
    shown: flag(bar, "shown"),
    yours: flag(bar, "yours"),
    color: onChange((color: string) => bar.style.setProperty("--color", color)),
    place: onChange((place: number) => bar.style.setProperty("--place", String(place))),
    share: gauge(bar),
  };
}
