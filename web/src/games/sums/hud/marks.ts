/** Each player's marks in a round, for the table of results and for a spreadsheet. */

import { Report } from "../../../generated/sums";
import { type Member, type Records, writeCsv } from "../../../sdk";
import { operations } from "../palette";
import { characterOf } from "../people/characters";

/** How someone has done at one operation. `seconds` is the mean time of a right answer. */
export interface Marks {
  right: number;
  wrong: number;
  seconds: number;
}

export interface Row {
  member: Member;
  character: number;
  /** In the order of the operations. */
  marks: readonly Marks[];
}

const fields = [
  [Report.addRight, Report.addWrong, Report.addSeconds],
  [Report.subtractRight, Report.subtractWrong, Report.subtractSeconds],
  [Report.multiplyRight, Report.multiplyWrong, Report.multiplySeconds],
] as const;

/** Everyone who has a report in the frame, the highest score first. */
export function readRows(poses: Records, memberOf: (player: number) => Member | undefined): Row[] {
  const rows: Row[] = [];
  for (let i = 0; i < poses.count; i++) {
    const member = poses.kind(i) === Report.kind ? memberOf(poses.slot(i)) : undefined;
    if (!member) continue;
    const marks = fields.map(([right, wrong, seconds]) => ({
      right: poses.get(i, right),
      wrong: poses.get(i, wrong),
      seconds: poses.get(i, seconds),
    }));
    rows.push({ member, marks, character: poses.get(i, Report.character) });
  }
  return rows.sort(byScore);
}

function byScore(a: Row, b: Row): number {
  return b.member.score - a.member.score || a.member.player - b.member.player;
}

/**
 * Brings the results of a round that is over up to date. Scores and marks come by different channels, so the next
 * round's blank ones can show before its start does: a row never falls. A person who leaves keeps theirs.
 */
export function settleRows(
  kept: readonly Row[],
  fresh: readonly Row[],
  memberOf: (player: number) => Member | undefined,
): Row[] {
  const tries = ({ marks }: Row) => marks.reduce((sum, { right, wrong }) => sum + right + wrong, 0);
  const stays = ({ member }: Row) => !member.bot || memberOf(member.player)?.id === member.id;
  const rows = new Map(kept.filter(stays).map((row) => [row.member.id, row]));
  for (const row of fresh) {
    const old = rows.get(row.member.id);
    if (!old || (row.member.score >= old.member.score && tries(row) >= tries(old))) rows.set(row.member.id, row);
  }
  return [...rows.values()].sort(byScore);
}

/** In per cent, or nothing for someone who has not tried. */
export function accuracyOf({ right, wrong }: Marks): number | undefined {
  return right + wrong > 0 ? Math.round((100 * right) / (right + wrong)) : undefined;
}

export function totalOf(all: readonly Marks[]): Marks {
  const sum = (part: (marks: Marks) => number) => all.reduce((total, marks) => total + part(marks), 0);
  const right = sum((marks) => marks.right);
  return {
    right,
    wrong: sum((marks) => marks.wrong),
    seconds: right > 0 ? sum((marks) => marks.right * marks.seconds) / right : 0,
  };
}

export function csvOf(rows: readonly Row[]): string {
  const measures = ["right", "wrong", "accuracy (%)", "mean seconds"];
  const heading = [
    "Place",
    "Name",
    "Bot",
    "Character",
    "Score",
    ...[...operations, { name: "All" }].flatMap(({ name }) => measures.map((measure) => `${name} ${measure}`)),
  ];
  const numbers = (marks: Marks) => [
    marks.right,
    marks.wrong,
    accuracyOf(marks) ?? "",
    marks.right > 0 ? marks.seconds.toFixed(1) : "",
  ];
  const lines = rows.map(({ member, character, marks }, n) => [
    n + 1,
    member.name,
    member.bot ? "yes" : "no",
    characterOf(character).name,
    member.score,
    ...[...marks, totalOf(marks)].flatMap(numbers),
  ]);
  return writeCsv([heading, ...lines]);
}
