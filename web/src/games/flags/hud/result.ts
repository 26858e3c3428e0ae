/** The screen at the end of a match: who won, and what each player did. */
import { Card, Contest } from "../../../generated/flags";
import { element, testId, type Update } from "../../../sdk";
import { addRow, outcomeTitles, resultScreen } from "../../../sdk/shooter";
import { type Reading, teamName, teams } from "../reading";
import type { Runner } from "../runners/runner";
import type { Context } from "./panels";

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
    const cells = [reading.name(runner.player), ...columns.map(({ field }) => runner.card(field))];
    const row = addRow(table, reading.isYou(runner.player) ? "fl-row fl-you" : "fl-row", cells);
    row.firstElementChild?.classList.add("fl-name", "truncated");
  }
}

export function result({ hud, reading }: Context): Update {
  const screen = testId(hud.add("screen", "fl-result"), "result");
  const show = resultScreen(screen, (seconds) => {
    const { outcome = "drawn" } = reading;
    const winner = teamName(reading.contest(Contest.leader));
    element(screen, "hud-title", outcome === "watched" ? `${winner} wins` : outcomeTitles[outcome]);
    const tables = element(screen, "fl-tables");
    for (const team of teams) addTeam(tables, team, reading);
    element(screen, "hud-detail", `Next match in ${seconds}`);
  });
  return () => show(reading.outcome !== undefined, reading.contest(Contest.seconds));
}
