import { click, effect, type Sound } from "../../../sdk/audio";

/** A motor's whine, from idling to top speed. The notes are played overlapping, so they run together. */
export const motor: readonly Sound[] = Array.from({ length: 24 }, (_, n) => {
  const [hertz, gain] = [58 + n * 7, 0.12 + n * 0.005];
  const swell = { length: 0.62, attack: 0.22 };
  return effect(
    { wave: "triangle", hertz, gain: gain * 2, ...swell },
    { wave: "square", hertz: hertz * 2.01, gain: gain * 0.3, ...swell },
    { wave: "sine", hertz: hertz * 6, gain: gain * 0.25, ...swell },
  );
});

export const sounds = {
  door: effect({ wave: "noise", hertz: 3800, to: 900, gain: 0.22, length: 0.45, attack: 0.04 }, click(0.24, 420)),
  board: effect(click(0, 700, 0.3), { wave: "triangle", hertz: 110, to: 440, gain: 0.22, length: 0.5, attack: 0.1 }),
  landing: effect(
    { wave: "sine", hertz: 105, to: 34, gain: 0.6, length: 0.35 },
    click(0.03, 500, 0.3),
    click(0.12, 900),
  ),
} as const satisfies Record<string, Sound>;
