import { expect, test } from "vitest";
import { verdictOf } from "./outcome";

const resultOf = (places, teams = [], winningTeam = 0) => ({
  lines: places.map((place, id) => ({ id, name: "ABCDE"[id], place, team: teams[id] ?? 0 })),
  teamScores: [1, 3],
  winningTeam,
  awards: [],
});
const plain = ({ title, detail }) => [title, detail].map((words) => words.replace(/[\u2068\u2069]/g, ""));

test.each([
  [[1, 2], 0, ["Victory", ""]],
  [[1, 2], 1, ["A wins", ""]],
  [[1, 1, 3], 2, ["A tie", "A and B share first place"]],
  [[1, 1, 1, 1], 0, ["A tie", "4 players share first place"]],
  [[], 0, ["Match over", ""]],
])("places %j read, to player %d, as %j", (places, you, words) => {
  expect(plain(verdictOf(resultOf(places), you, []))).toEqual(words);
});

test.each([
  [2, 0, "Defeat"],
  [2, 1, "Victory"],
  [2, undefined, "Blue wins"],
  [0, 0, "Draw"],
])("team %d's win reads, to player %s, as %s", (winner, you, title) => {
  expect(plain(verdictOf(resultOf([1, 2], [1, 2], winner), you, ["Red", "Blue"]))).toEqual([title, "Red 1 – Blue 3"]);
});
