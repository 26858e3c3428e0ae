import { describe, expect, it } from "vitest";
import { allowances, stepsPerSecond, VoiceBudget, voiceCount } from "./budget";
import type { SoundKind } from "./synth";

/** Asks for many voices at one moment, and gives those that were granted. */
function flood(budget: VoiceBudget, kind: SoundKind, distance: number, now = 0, length = 1): number[] {
  return Array.from({ length: 100 }, () => budget.claim(kind, distance, now, length)).filter((voice) => voice >= 0);
}

describe("the voice budget", () => {
  it("drops a sound that is out of earshot", () => {
    const budget = new VoiceBudget();
    expect(budget.claim("step", allowances.step.range + 1, 0, 0.1)).toBe(-1);
    expect(budget.claim("step", allowances.step.range - 1, 0, 0.1)).toBeGreaterThanOrEqual(0);
  });

  it("rations a crowd's footsteps", () => {
    const budget = new VoiceBudget();
    let heard = 0;
    for (let frame = 0; frame < 600; frame++) heard += flood(budget, "step", 5, frame / 60, 0.1).length;
    expect(heard).toBeGreaterThan(9 * stepsPerSecond);
    expect(heard).toBeLessThan(11 * stepsPerSecond);
  });

  it("gives even a far shot a voice in the thickest crowd", () => {
    const budget = new VoiceBudget();
    const others = [...flood(budget, "step", 1), ...flood(budget, "effect", 1)];
    expect(others.length).toBeLessThan(voiceCount);
    const shots = Array.from({ length: voiceCount }, () => budget.claim("gunfire", 100, 0, 1));
    expect(new Set(shots).size).toBe(voiceCount);
    expect(shots).not.toContain(-1);
  });

  it("lets a near shot cut short the farthest, and never the other way round", () => {
    const budget = new VoiceBudget();
    const voices = Array.from({ length: voiceCount }, (_, n) => budget.claim("gunfire", n === 7 ? 50 : 10, 0, 1));
    expect(budget.claim("gunfire", 60, 0, 1)).toBe(-1);
    expect(budget.claim("effect", 1, 0, 1)).toBe(-1);
    expect(budget.claim("gunfire", 20, 0, 1)).toBe(voices[7]);
  });

  it("frees a voice when its sound ends", () => {
    const budget = new VoiceBudget();
    expect(flood(budget, "effect", 1, 0)).toHaveLength(allowances.effect.voices);
    expect(flood(budget, "effect", 1, 0.9)).toHaveLength(0);
    expect(flood(budget, "effect", 1, 1)).toHaveLength(allowances.effect.voices);
  });

  it("gives no voice to a sound from nowhere", () => {
    expect(new VoiceBudget().claim("gunfire", Number.NaN, 0, 1)).toBe(-1);
  });
});
