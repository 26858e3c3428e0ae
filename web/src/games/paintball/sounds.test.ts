import { describe, expect, it } from "vitest";
import { footsteps } from "../../audio/footsteps";
import { type Sound, synthesise } from "../../audio/synth";
import { sounds } from "./sounds";

const render = (sound: Sound) => synthesise(sound, 44100);
const peak = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

describe("the sounds", () => {
  it.each(Object.entries({ ...sounds, ...footsteps }))("%s is audible, and neither clips nor clicks", (_, sound) => {
    const samples = render(sound);
    expect(peak(samples)).toBeGreaterThan(0.02);
    expect(peak(samples)).toBeLessThan(1);
    expect(samples[0]).toBeCloseTo(0, 3);
    expect(peak(samples.subarray(-8))).toBeLessThan(0.001);
  });

  it("makes a shot louder than a step, and a hunter's step louder than another's", () => {
    expect(peak(render(sounds.shot))).toBeGreaterThan(peak(render(footsteps.light)));
    expect(peak(render(footsteps.heavy))).toBeGreaterThan(peak(render(footsteps.light)));
  });
});
