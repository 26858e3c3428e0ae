import { describe, expect, it } from "vitest";
import { Governor, type Quality } from "./quality";

/** Plays on a machine with these frame times, and lists each quality that comes into force. */
function play(governor: Governor, frameMs: Record<Quality, number>, seconds: number): Quality[] {
  const history = [governor.quality];
  for (let now = 0; now < seconds * 1000; now += frameMs[governor.quality]) {
    governor.record(frameMs[governor.quality]);
    if (governor.quality !== history.at(-1)) history.push(governor.quality);
  }
  return history;
}

describe("the governor", () => {
  it("keeps a fast machine on high", () => {
    expect(play(new Governor("high"), { high: 16.7, medium: 16.7, low: 16.7 }, 120)).toEqual(["high"]);
  });

  it("takes a slow machine down to low within seconds", () => {
    expect(play(new Governor("high"), { high: 90, medium: 45, low: 25 }, 4)).toEqual(["high", "medium", "low"]);
  });

  it("gives a tier one more try, then settles below it", () => {
    const history = play(new Governor("high"), { high: 33, medium: 16.7, low: 16.7 }, 600);
    expect(history).toEqual(["high", "medium", "high", "medium"]);
  });

  it("never rises above its ceiling", () => {
    expect(play(new Governor("low"), { high: 8, medium: 8, low: 8 }, 120)).toEqual(["low"]);
  });

  it("takes no notice of a hidden tab", () => {
    const governor = new Governor("high");
    for (let pause = 0; pause < 5; pause++) governor.record(30_000);
    expect(governor.quality).toBe("high");
  });
});
