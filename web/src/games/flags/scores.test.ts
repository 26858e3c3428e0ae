import { expect, test } from "vitest";
import type { Member } from "../../sdk";
import { sidesOf } from "../../sdk/score-table";
import { scoreTable } from "./scores";

const runner = (name: string, team: number, laps: number, bestLap: number) =>
  ({ name, team, score: 10 * laps, kills: 0, deaths: 0, figures: { laps, bestLap } as Member["figures"] }) as Member;
const members = [
  runner("Ana", 1, 3, 31.5),
  runner("Bo", 2, 1, 1700 / 60),
  runner("Cy", 1, 0, 0),
  runner("Di", 2, 0, 0),
];

function rowsOn(map: string) {
  const table = scoreTable(map);
  const row = (member: Member) =>
    [member.name, ...table.columns.map(({ value, format = String }) => format(value(member)))].join(" | ");
  return sidesOf(members, table).map((side) => side.members.map(row));
}

test("the course ranks everyone by their best time, whatever their team and score", () => {
  expect(rowsOn("course")).toEqual([["Bo | 28.33 s | 1", "Ana | 31.50 s | 3", "Cy | – | 0", "Di | – | 0"]]);
});

test("a map with flags keeps the teams apart", () => {
  expect(rowsOn("skyline")).toEqual([
    ["Ana | 30 | 0 | 0", "Cy | 0 | 0 | 0"],
    ["Bo | 10 | 0 | 0", "Di | 0 | 0 | 0"],
  ]);
});
