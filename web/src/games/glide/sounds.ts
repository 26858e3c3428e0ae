/** Chimes, and the rest of what is not wind. */
import { effect, hertzOf, type Layer, type Sound, tune } from "../../sdk/audio";

/** A struck bar, so many semitones from the A above middle C. */
function bell(note: number, gain: number, delay = 0): Layer[] {
  const hertz = hertzOf(note);
  return [
    { wave: "sine", hertz, gain, delay, length: 1.3 },
    { wave: "sine", hertz: 2.005 * hertz, gain: 0.3 * gain, delay, length: 0.7 },
    { wave: "sine", hertz: 5.4 * hertz, gain: 0.12 * gain, delay, length: 0.16 },
  ];
}

/** Cores taken in a run climb a pentatonic scale, so any run is a tune. */
export const chimes: readonly Sound[] = [3, 5, 7, 10, 12, 15, 17, 19, 22, 24].map((note) =>
  effect(...bell(note, 0.24)),
);

export const sounds = {
  launch: effect(...[-9, -2, 3, 7, 10].flatMap((note, n) => bell(note, 0.12, 0.07 * n))),
  boost: effect(
    { wave: "noise", hertz: 300, to: 2200, gain: 0.2, attack: 0.08, length: 0.9 },
    { wave: "sine", hertz: 90, to: 190, gain: 0.2, attack: 0.04, length: 0.7 },
  ),
  graze: effect({ wave: "noise", hertz: 5200, to: 1400, gain: 0.22, length: 0.3 }),
  clip: effect(...[15, 19, 22, 27].flatMap((note, n) => bell(note, 0.16, 0.045 * n))),
  clipped: effect(
    { wave: "noise", hertz: 3800, to: 500, gain: 0.25, length: 0.5 },
    ...tune("triangle", 0.2, 0.09, 0.7, 7, 1, -5),
  ),
  snap: effect({ wave: "noise", hertz: 4200, to: 1800, gain: 0.5, length: 0.25 }, ...bell(22, 0.4)),
  thud: effect(
    { wave: "sine", hertz: 130, to: 40, gain: 0.6, length: 0.45 },
    { wave: "noise", hertz: 700, to: 150, gain: 0.4, length: 0.6 },
  ),
  splash: effect(
    { wave: "sine", hertz: 160, to: 55, gain: 0.35, length: 0.3 },
    { wave: "noise", hertz: 1100, to: 3600, gain: 0.32, attack: 0.02, length: 1 },
  ),
} as const satisfies Record<string, Sound>;
