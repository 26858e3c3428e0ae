/** Pops, chimes and boings. Nothing here sounds like a gun. */
import { click, effect, type Sound, tune } from "../../sdk/audio";

/** Each digit has a note of a pentatonic scale, so any answer is a tune. */
export const digitNotes: readonly Sound[] = [-2, 0, 3, 5, 7, 10, 12, 15, 17, 19].map((note) =>
  effect(...tune("sine", 0.16, 0, 0.14, note), click(0, 2600, 0.04)),
);

/** In the order of the characters. */
export const abilitySounds: readonly Sound[] = [
  effect(
    { wave: "square", hertz: 220, to: 1500, gain: 0.08, length: 0.4 },
    ...[0, 0.07, 0.12, 0.22].map((delay) => click(delay, 5200, 0.14)),
  ),
  effect(click(0, 1800, 0.25), ...tune("triangle", 0.22, 0.08, 0.7, 19, 24)),
  effect(
    { wave: "noise", hertz: 600, to: 4800, gain: 0.22, attack: 0.05, length: 0.4 },
    ...tune("sine", 0.12, 0.035, 0.3, 3, 7, 10, 15, 19),
  ),
  effect(...[262, 392, 524].map((hertz) => ({ wave: "sine", hertz, gain: 0.14, attack: 0.1, length: 1.6 }) as const)),
];

export const sounds = {
  shoot: {
    kind: "gunfire",
    vary: 0.06,
    layers: [
      { wave: "sine", hertz: 280, to: 900, gain: 0.36, length: 0.16 },
      { wave: "noise", hertz: 1400, to: 3200, gain: 0.08, length: 0.12 },
    ],
  },
  clear: effect({ wave: "noise", hertz: 2400, to: 700, gain: 0.12, attack: 0.01, length: 0.14 }),
  refuse: effect(...tune("triangle", 0.18, 0.07, 0.12, -14, -14)),
  lock: effect(...tune("sine", 0.06, 0, 0.07, 24)),
  right: effect(...tune("triangle", 0.24, 0.06, 0.55, 3, 7, 10, 15)),
  wrong: effect(
    { wave: "triangle", hertz: 330, to: 110, gain: 0.34, length: 0.3 },
    { wave: "sine", hertz: 120, to: 360, gain: 0.24, delay: 0.08, length: 0.3 },
  ),
  hurt: effect(
    { wave: "sine", hertz: 170, to: 60, gain: 0.45, length: 0.25 },
    ...tune("triangle", 0.16, 0.09, 0.3, -2, -7),
  ),
  absorb: effect({ wave: "sine", hertz: 660, to: 330, gain: 0.2, attack: 0.03, length: 0.4 }),
  strike: effect(...tune("sine", 0.3, 0.06, 0.3, 10, 15)),
  charged: effect(...tune("sine", 0.12, 0.07, 0.3, 12, 19)),
  pick: effect(...tune("triangle", 0.16, 0.05, 0.2, 5, 12)),
  arrive: effect(...tune("sine", 0.16, 0.06, 0.4, -2, 3, 7)),
  out: effect(...tune("triangle", 0.24, 0.17, 0.8, 3, -2, -5, -9)),
  second: effect(click(0, 1500, 0.14)),
} as const satisfies Record<string, Sound>;

export const everySound: readonly Sound[] = [...digitNotes, ...abilitySounds, ...Object.values(sounds)];
