import { describe, expect, it } from "vitest";
import { type Quality, QualityGovernor } from "./quality";

/** Plays on a machine with these frame times, and lists each quality that comes into force. */
function play(governor: QualityGovernor, frameMs: Record<Quality, number>, seconds: number): Quality[] {
  const history = [governor.quality];
  for (let now = 0; now < seconds * 1000; now += frameMs[governor.quality]) {
    governor.record(frameMs[governor.quality]);
    if (governor.quality !== history.at(-1)) history.push(governor.quality);
  }
  return history;
}

describe("the governor", () => {
  it("keeps a fast machine on high", () => {
    expect(play(new QualityGovernor("high"), { high: 16.7, medium: 16.7, low: 16.7 }, 120)).toEqual(["high"]);
  });

  it("takes a slow machine down to low within seconds", () => {
    expect(play(new QualityGovernor("high"), { high: 90, medium: 45, low: 25 }, 4)).toEqual(["high", "medium", "low"]);
  });

  it("gives a tier one more try, then settles below it", () => {
    const history = play(new QualityGovernor("high"), { high: 33, medium: 16.7, low: 16.7 }, 600);
    expect(history).toEqual(["high", "medium", "high", "medium"]);
  });

  it("never rises above its ceiling", () => {
    expect(play(new QualityGovernor("low"), { high: 8, medium: 8, low: 8 }, 120)).toEqual(["low"]);
  });

  it("gives up pixels when even low is slow", () => {
    const governor = new QualityGovernor("high");
    play(governor, { high: 120, medium: 80, low: 50 }, 10);
    expect([governor.quality, governor.pixelShare]).toEqual(["low", 0.5]);
  });

  it("comes down even when each frame takes over a second", () => {
    expect(play(new QualityGovernor("high"), { high: 1600, medium: 1200, low: 16.7 }, 10).at(-1)).toBe("low");
  });

  it("returns to high on a display that is held to 30 frames a second", () => {
    const history = play(new QualityGovernor("high"), { high: 33.3, medium: 33.3, low: 33.3 }, 600);
    expect(history).toEqual(["high", "medium", "low", "high"]);
  });

  it("takes no notice of a hidden tab", () => {
    const governor = new QualityGovernor("high");
    for (let pause = 0; pause < 5; pause++) governor.record(30_000);
    expect(governor.quality).toBe("high");
  });
});
