import { expect, test } from "vitest";
import type { RoomState } from "../../play/session";
import { onlyFiguresDiffer } from "./use-room";

const ana = { id: 1, name: "Ana", leader: false, score: 0, rttMs: 20, figures: {} };
const room = (change: object) => ({ members: [ana], ...change }) as unknown as RoomState;

test("a new score or round trip does not draw the room again", () => {
  expect(onlyFiguresDiffer(room({}), room({ members: [{ ...ana, score: 5, rttMs: 31, figures: {} }] }))).toBe(true);
});

test("nor does one player overtaking another", () => {
  const ben = { ...ana, id: 2, name: "Ben" };
  expect(onlyFiguresDiffer(room({ members: [ana, ben] }), room({ members: [{ ...ben, score: 5 }, ana] }))).toBe(true);
});

test.each([
  ["a new leader", { members: [{ ...ana, leader: true }] }],
  ["one person in place of another", { members: [{ ...ana, id: 2 }] }],
  ["someone leaving", { members: [] }],
  ["someone joining", { members: [ana, { ...ana, id: 2 }] }],
  ["a part of the state that was not there", { pass: "a pass" }],
])("%s does", (_, change) => {
  expect(onlyFiguresDiffer(room({}), room(change))).toBe(false);
});
