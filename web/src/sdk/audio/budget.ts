/** Allocates the positional voices. A sound that gets none is dropped, never centred. */
import type { SoundKind } from "./synth";

export const voiceCount = 24;
export const stepsPerSecond = 12;
const stepBurst = 4;

/** How far each kind carries, in metres, and how many voices it may hold. */
export const allowances: Readonly<Record<SoundKind, { range: number; voices: number }>> = {
  gunfire: { range: 140, voices: voiceCount },
  effect: { range: 45, voices: 10 },
  step: { range: 16, voices: 4 },
};

interface Claim {
  kind: SoundKind;
  until: number;
  distance: number;
}

export class VoiceBudget {
  private readonly claims = Array.from({ length: voiceCount }, (): Claim => ({ kind: "step", until: 0, distance: 0 }));
  private stepTokens = stepBurst;
  private refilledAt = 0;

  /** The voice to play a sound on, which may cut short a farther shot, or -1. Times are in seconds. */
  claim(kind: SoundKind, distance: number, now: number, length: number): number {
    const { range, voices } = allowances[kind];
    // An audio node throws on a place that is not a number, which would end the frame.
    if (distance > range || Number.isNaN(distance)) return -1;
    let voice = this.held(kind, now) < voices ? this.free(now) : -1;
    if (voice < 0 && kind === "gunfire") voice = this.farthestBeyond(distance);
    const claim = this.claims[voice];
    if (!claim) return -1;
    const allowed = kind === "step" ? this.takeStepToken(now) : true;
    if (!allowed) return -1;
    claim.kind = kind;
    claim.until = now + length;
    claim.distance = distance;
    return voice;
  }

  private held(kind: SoundKind, now: number): number {
    let held = 0;
    for (let voice = 0; voice < voiceCount; voice++) {
      const claim = this.claims[voice];
      if (claim?.kind === kind && claim.until > now) held++;
    }
    return held;
  }

  private free(now: number): number {
    for (let voice = 0; voice < voiceCount; voice++) if ((this.claims[voice]?.until ?? 0) <= now) return voice;
    return -1;
  }

  /** Any other kind of sound counts as farther than any shot. */
  private farthestBeyond(distance: number): number {
    let farthest = -1;
    let reach = distance;
    for (let voice = 0; voice < voiceCount; voice++) {
      const claim = this.claims[voice];
      if (claim?.kind !== "gunfire") return voice;
      if (claim.distance < reach) continue;
      reach = claim.distance;
      farthest = voice;
    }
    return farthest;
  }

  private takeStepToken(now: number): boolean {
    this.stepTokens = Math.min(stepBurst, this.stepTokens + (now - this.refilledAt) * stepsPerSecond);
    this.refilledAt = now;
    if (this.stepTokens < 1) return false;
    this.stepTokens--;
    return true;
  }
}
