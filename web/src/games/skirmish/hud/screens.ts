/** What covers the picture: the player's death, and the end of the match. */

import { Constant, Contest, Hud, Status } from "../../../generated/skirmish";
import { element, gauge, type Member, onChange, text } from "../../../sdk";
import { inTeams, modeOf, outcomeOf, teamLabels } from "../modes";
import type { Reading } from "../reading";
import { type Bench, keyHint } from "./panels";
import type { Update } from "./parts";

const podium = 5;

export function death({ root, reading, emblems, input }: Bench): Update {
  const card = element(element(root, "hud-down sk-death"), "sk-card");
  const how = text<boolean>(element(card, "hud-caption"), (accident) => (accident ? "Eliminated" : "Eliminated by"));
  const killer = text<string>(element(card, "sk-killer"));
  const means = element(card, "sk-means");
  const emblem = emblems.add(means);
  const cause = text<number>(element(means, ""), (index) => emblems.title(index));
  const left = text<number>(element(means, "hud-caption"), (health) => (health > 0 ? `${health} health left` : ""));
  const wait = gauge(element(card, "hud-meter"));
  const hint = element(card, "sk-hint");
  const key = keyHint(hint, "loadouts", input);
  element(hint, "hud-caption", "Change loadout");
  return () => {
    if (!reading.hud(Hud.down)) return;
    const accident = reading.isYou(reading.status(Status.killer));
    how(accident);
    killer(accident ? "Your own doing" : reading.name(reading.status(Status.killer)));
    emblem(reading.status(Status.cause));
    cause(reading.status(Status.cause));
    left(accident ? 0 : reading.status(Status.killerHealth));
    wait(1 - reading.hud(Hud.downSeconds) / Constant.DownSeconds);
    key();
  };
}

export function ending({ root, reading }: Bench): Update {
  const screen = element(root, "sk-ending");
  const card = element(screen, "sk-card");
  const results = element(card, "sk-results");
  const rematch = text(element(card, "sk-rematch"), (seconds) => `Rematch in ${seconds}`);
  // The roster with the last kill in it may come after the end, so the results are written again each second.
  const write = onChange((seconds: number) => {
    if (seconds >= 0) writeResults(results, reading);
  });
  screen.dataset.testid = "ending";
  return () => {
    const over = reading.contest(Contest.over) > 0;
    write(over ? reading.contest(Contest.seconds) : -1);
    if (over) rematch(reading.contest(Contest.seconds));
  };
}

function writeResults(results: HTMLElement, reading: Reading): void {
  const outcome = outcomeOf(reading);
  const winner = inTeams(reading)
    ? teamLabels[reading.contest(Contest.leadingTeam) - 1]
    : reading.name(reading.contest(Contest.leader));
  const titles = { won: "Victory", lost: "Defeat", drawn: "Draw", watched: "Match over" };
  const scores = [reading.contest(Contest.first), reading.contest(Contest.second)].sort((a, b) => b - a).join(" – ");
  results.replaceChildren();
  results.dataset.outcome = outcome;
  element(results, "hud-caption", modeOf(reading).title);
  element(results, "hud-title", titles[outcome]);
  element(results, "sk-verdict", outcome === "drawn" ? scores : `${winner} wins ${scores}`);
  const ranked = Array.from({ length: Constant.MaxPlayers }, (_, player) => reading.member(player))
    .filter((member) => member !== undefined)
    .sort((a, b) => b.kills - a.kills || a.deaths - b.deaths);
  addRow(results, "hud-caption", ["", "", "Kills", "Deaths"]);
  // The last row is the player's own if they are not among the best.
  const last = Math.max(
    podium - 1,
    ranked.findIndex(({ you }) => you),
  );
  ranked.forEach((member, rank) => {
    if (rank < podium - 1 || rank === last) addStanding(results, member, rank, reading);
  });
}

function addStanding(results: HTMLElement, member: Member, rank: number, reading: Reading): void {
  const cells = [rank + 1, member.name, member.kills, member.deaths].map(String);
  const row = addRow(results, member.you ? "sk-you" : "", cells);
  row.style.setProperty("--player", reading.tint(member.player).getStyle());
}

function addRow(results: HTMLElement, className: string, cells: readonly string[]): HTMLElement {
  const row = element(results, `sk-standing ${className}`);
  for (const cell of cells) element(row, "", cell);
  return row;
}
