import { describe, expect, it } from "vitest";
import { FramePacer } from "./pacer";

/** The paced times of ten seconds of frames, read from a clock that shows whole milliseconds. */
function pace(hertz: number): number[] {
  const pacer = new FramePacer();
  return Array.from({ length: 10 * hertz }, (_, frame) => pacer.next(Math.floor(500.3 + (frame * 1000) / hertz)));
}

describe.each([10, 30, 60, 144, 240])("at %i Hz", (hertz) => {
  const period = 1000 / hertz;

  it("keeps to the clock", () => {
    for (const [frame, time] of pace(hertz).entries()) expect(Math.abs(time - 500.3 - frame * period)).toBeLessThan(3);
  });

  it("steps evenly, to within a twentieth of a frame", () => {
    const times = pace(hertz).slice(2 * hertz);
    const steps = times.slice(1).map((time, frame) => time - (times[frame] ?? 0));
    expect(Math.max(...steps.map((step) => Math.abs(step - period)))).toBeLessThan(period / 20);
  });
});

describe("after a gap", () => {
  it("goes on from the present", () => {
    const pacer = new FramePacer();
    for (const time of [0, 16, 32]) pacer.next(time);
    expect([60_000, 60_016, 60_032].map((time) => pacer.next(time))).toEqual([60_000, 60_016, 60_032]);
  });

  it("never runs backwards", () => {
    const pacer = new FramePacer();
    expect([100, 120, 110, 140].map((time) => pacer.next(time))).toEqual([100, 120, 120, 140]);
  });
});
