import { describe, expect, it } from "vitest";
import type { Member } from "../../sdk";
import { scoreTable, verdict } from "./scores";

describe("the scoreboard", () => {
  const early = { score: 40_000, figures: { levelPoints: 200, levelWins: 5 } } as unknown as Member;
  const late = { score: 900, figures: { levelPoints: 900, levelWins: 0 } } as unknown as Member;

  it("lets a late joiner lead a match without an end", () => {
    expect([early, late].sort(scoreTable("arena", { endless: true }).compare)).toEqual([late, early]);
  });

  it("ranks a timed match by its total, as the result will", () => {
    const { columns, compare } = scoreTable("arena", { endless: false });
    expect(compare).toBeUndefined();
    expect(columns.slice(0, 3).map(({ value }) => value(early))).toEqual([40_000, 200, 5]);
  });
});

describe("a level's verdict", () => {
  it.each([
    [0b0000, -1, "Nobody wins"],
    [0b0010, -1, "Ben wins"],
    [0b0010, 1, "You win"],
    [0b0011, 2, "Ana and Ben win"],
    [0b0011, 1, "You and Ana win"],
    [0b0111, 3, "Ana and 2 others win"],
  ])("for winners %i and viewer %i is %s", (winners, you, words) => {
    expect(verdict(winners, you, (p) => ["Ana", "Ben", "Cai"][p] ?? "")).toBe(words);
  });
});
