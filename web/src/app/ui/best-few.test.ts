import { expect, test } from "vitest";
import { shownToClass } from "./best-few";

const shown = (scores: number[], you?: number) =>
  shownToClass(
    scores.map((score, id) => ({ id, score })),
    you,
  ).map(({ place, score }) => `${place}: ${score}`);

test("a class sees its best five, and a pupil their own line with no place", () => {
  const scores = Array.from({ length: 30 }, (_, n) => n);
  expect(shown(scores, 0)).toEqual(["1: 29", "2: 28", "3: 27", "4: 26", "5: 25", "0: 0"]);
  expect(shown(scores, 29)).toHaveLength(5);
});

test.each([
  [[], []],
  [[7], []],
  [[0, 0, 0, 0], []],
  [[1, 3, 2], ["1: 3"]],
  [[9, 0, 0, 0, 0, 0], ["1: 9"]],
  [
    [9, 9, 2, 1],
    ["1: 9", "1: 9"],
  ],
])("of %j nobody is shown to be last", (scores, lines) => {
  expect(shown(scores)).toEqual(lines);
});
