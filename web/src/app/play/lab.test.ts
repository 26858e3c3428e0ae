import { describe, expect, it } from "vitest";
import type { NetStats } from "../../wasm/types";
import { Lab } from "./lab";

const clean = { lagMs: 0, lossPercent: 0 };

function stats(change: Partial<NetStats>): NetStats {
  const counts = { mispredictions: 0, snapshots: 0, bytesIn: 0, bytesOut: 0 };
  return { tick: 0, rttMs: 0, drawnBehindMs: 0, stalenessMs: 0, loss: 0, ...counts, ...change };
}

describe("the net lab", () => {
  it("takes its keys only while open", () => {
    const lab = new Lab(clean);
    expect(lab.press("prediction")).toBe(false);
    lab.toggle("open");
    expect(["interpolation", "forward"].map((key) => lab.press(key))).toEqual([true, false]);
    expect(lab.state.value).toMatchObject({ prediction: true, interpolation: false, lagCompensation: true });
  });

  it("bounds the harm that a link asks for", () => {
    expect(new Lab({ lagMs: 1e9, lossPercent: -4 }).state.value).toMatchObject({ lagMs: 1000, lossPercent: 0 });
  });

  it.each([4, 60, 240])("measures the same byte rate at %i frames a second", (fps) => {
    const lab = new Lab(clean);
    for (let frame = 0; frame <= 3 * fps; frame++)
      lab.sample((frame * 1000) / fps, stats({ bytesIn: (frame * 6000) / fps }));
    expect(lab.bytesIn.lastSecond()).toBeCloseTo(6000, 0);
  });

  it("graphs the worst staleness between two samples", () => {
    const lab = new Lab(clean);
    lab.sample(0, stats({ stalenessMs: 20 }));
    lab.sample(50, stats({ stalenessMs: 180 }));
    lab.sample(100, stats({ stalenessMs: 20 }));
    expect(lab.stalenessMs.newest).toBe(180);
  });
});
