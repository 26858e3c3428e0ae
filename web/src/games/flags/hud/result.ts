/** The screen at the end of a match: who won, and what each player did. */
import { Card, Contest } from "../../../generated/flags";
import { element, onChange } from "../../../sdk";
import { type Reading, teamName, teams } from "../reading";
import type { Runner } from "../runners/runner";
import type { Bench, Update } from "./panels";

const columns = [
  { title: "Captures", field: Card.captures },
  { title: "Returns", field: Card.returns },
  { title: "Kills", field: Card.kills },
];

function byMerit(a: Runner, b: Runner): number {
  return columns.map(({ field }) => b.card(field) - a.card(field)).find((lead) => lead !== 0) ?? 0;
}

function addTeam(parent: HTMLElement, team: number, reading: Reading): void {
  const table = element(parent, `fl-table fl-team-${team}`);
  const head = element(table, "fl-row fl-head");
  const name = element(head, "fl-name");
  element(name, "fl-emblem");
  element(name, "", `${teamName(team)} ${reading.contest(team === 1 ? Contest.red : Contest.blue)}`);
  for (const { title } of columns) element(head, "hud-caption", title);
  for (const runner of reading.runners.filter((one) => one.present && one.team === team).sort(byMerit)) {
    const row = element(table, reading.isYou(runner.player) ? "fl-row fl-you" : "fl-row");
    element(row, "fl-name", reading.name(runner.player));
    for (const { field } of columns) element(row, "", String(runner.card(field)));
  }
}

function verdict({ team }: Reading, leader: number): string {
  if (leader === 0) return "Draw";
  if (team === 0) return `${teamName(leader)} wins`;
  return leader === team ? "Victory" : "Defeat";
}

export function result({ root, reading }: Bench): Update {
  const screen = element(root, "fl-result");
  screen.dataset.testid = "result";
  // It is written afresh each second, which takes in the last capture however late its card comes.
  const show = onChange((seconds: number) => {
    screen.replaceChildren();
    if (seconds < 0) return;
    element(screen, "hud-title", verdict(reading, reading.contest(Contest.leader)));
    const tables = element(screen, "fl-tables");
    for (const team of teams) addTeam(tables, team, reading);
    element(screen, "hud-detail", `Next match in ${seconds}`);
  });
  return () => show(reading.contest(Contest.over) ? reading.contest(Contest.seconds) : -1);
}
