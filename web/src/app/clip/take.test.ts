import { expect, test } from "vitest";
import type { CoreFrame, Playback } from "../../wasm/replay";
import { longestSeconds } from "./format";
import { Take } from "./take";

function filming(hertz: number) {
  const seen = { shots: 0, paused: false };
  const take = new Take({ shoot: () => seen.shots++, setPaused: (paused) => Object.assign(seen, { paused }) });
  let now = 0;
  const play = (seconds: number, playback: Partial<Playback> = {}) => {
    const frame = { playback: { waiting: false, speed: 1, at: 0, to: 100, ...playback } } as CoreFrame;
    for (let left = Math.round(seconds * hertz); left > 0 && !take.over; left--) {
      now += 1000 / hertz;
      take.frame(frame, now + (left % 3));
    }
  };
  const hide = (seconds: number) => {
    take.pause();
    now += seconds * 1000;
  };
  return { take, seen, play, hide };
}

test.each([
  [2, 2],
  [30, 30],
  [60, 30],
  [144, 30],
])("a display of %i frames a second makes a clip of %i", (hertz, wanted) => {
  const { seen, play } = filming(hertz);
  play(10);
  expect(seen.shots / 10).toBeCloseTo(wanted, 0);
});

test.each([{ waiting: true }, { speed: 0 }])("a replay that stands still is left out: %o", (still) => {
  const { take, seen, play } = filming(60);
  play(1);
  const { shots } = seen;
  play(60, still);
  expect(seen).toEqual({ shots, paused: true });
  play(1);
  expect(seen.paused).toBe(false);
  expect(take.seconds).toBeCloseTo(2, 0);
});

test("the time in a hidden tab is left out", () => {
  const { take, play, hide } = filming(60);
  play(1);
  hide(600);
  play(1);
  expect(take.seconds).toBeCloseTo(2, 0);
  expect(take.over).toBe(false);
});

test("a take ends soon after its replay, which may have paused itself there", () => {
  const { take, play } = filming(60);
  play(3);
  play(5, { at: 100, speed: 0 });
  expect(take.over).toBe(true);
  expect(take.seconds).toBeCloseTo(3.4, 1);
});

test("a take of a long replay ends at the bound", () => {
  const { take, play } = filming(60);
  play(600);
  expect(take.seconds).toBeCloseTo(longestSeconds, 1);
});
