/** The sounds of a body on foot, for every game that has one. */
import type { Sound } from "./synth";

function footfall(hertz: number, gain: number): Sound {
  return {
    kind: "step",
    vary: 0.14,
    layers: [
      { wave: "sine", hertz, to: hertz / 2, gain, length: 0.09 },
      { wave: "noise", hertz: hertz * 9, to: hertz * 4, gain: gain * 0.45, length: 0.11, attack: 0.008 },
    ],
  };
}

export const footsteps = {
  /** The player's own steps are quiet, so that others' can be heard over them. */
  own: footfall(120, 0.08),
  light: footfall(150, 0.26),
  heavy: footfall(75, 0.55),
  land: footfall(90, 0.22),
  jump: {
    kind: "step",
    vary: 0.08,
    layers: [{ wave: "noise", hertz: 500, to: 1500, gain: 0.07, length: 0.18, attack: 0.03 }],
  },
} as const satisfies Record<string, Sound>;

/** What the player's own feet sound like in this frame, if anything. */
export function ownFootstep(gait: { landed: boolean; jumped: boolean; stepped: boolean }): Sound | undefined {
  if (gait.landed) return footsteps.land;
  if (gait.jumped) return footsteps.jump;
  return gait.stepped ? footsteps.own : undefined;
}
