import { expect, it } from "vitest";
import type { Member } from "../../sdk/frame";
import { watchedFrame } from "../../sdk/render/frame.fixture";
import { Spotlight } from "./spotlight";

const roster = (...players: number[]) => players.map((player) => ({ id: 10 + player, player }) as Member);
const everyone = watchedFrame({ 0: [], 1: [], 2: [] }, { focus: 1 });

it("goes round the players from the room's choice, and gives the choice back when the picked one leaves", () => {
  const spotlight = new Spotlight();
  spotlight.setRoster(roster(2, -1, 0, 1));
  const focus = (drawn = everyone) => {
    const frame = { ...drawn };
    spotlight.direct(frame);
    return frame.focus;
  };
  const seen = [focus()];
  for (const by of [1, 1, -1] as const) {
    spotlight.step(by);
    seen.push(focus());
  }
  expect(seen).toEqual([1, 2, 0, 2]);
  expect(focus(watchedFrame({ 1: [] }, { focus: 1 }))).toBe(1);
  expect(focus({ ...everyone, view: "replay" })).toBe(1);

  spotlight.setRoster(roster(0, 1));
  expect([focus(), spotlight.state.value.picked]).toEqual([1, 0]);
});

it("names nobody while a late picture is empty", () => {
  const spotlight = new Spotlight();
  spotlight.direct(watchedFrame({}, { late: true }));
  expect(spotlight.state.value).toEqual({ followed: -1, picked: 0, late: true, empty: true });
});
