/** The sounds of paintball, as recipes for the synthesiser. */
import { click, effect, type Sound, tune } from "../../sdk/audio";

/** A thump of air, its hiss, and the clack of the bolt. */
function shot(hertz: number, gain: number, length: number): Sound {
  return {
    kind: "gunfire",
    vary: 0.05,
    layers: [
      { wave: "sine", hertz, to: hertz / 5, gain, length, attack: 0.001 },
      { wave: "noise", hertz: hertz * 7, to: hertz * 2, gain: gain * 0.7, length: length * 0.8, attack: 0.001 },
      { wave: "noise", hertz: 5200, gain: gain * 0.14, length: length * 1.5 },
      click(0.04, 2400, gain * 0.2),
    ],
  };
}

export const sounds = {
  ownShot: shot(400, 0.42, 0.12),
  shot: shot(400, 0.8, 0.13),
  hunterShot: shot(210, 1, 0.26),
  splat: {
    ...effect(
      { wave: "noise", hertz: 1700, to: 420, gain: 0.3, length: 0.12 },
      { wave: "sine", hertz: 260, to: 110, gain: 0.2, length: 0.07 },
    ),
    vary: 0.2,
  },
  hit: effect({ wave: "triangle", hertz: 1480, gain: 0.3, length: 0.08 }, click(0, 3600, 0.1)),
  lethal: effect(...tune("triangle", 0.3, 0.06, 0.35, 14, 21)),
  blocked: effect({ wave: "sine", hertz: 2300, to: 1900, gain: 0.16, length: 0.22 }, click(0, 5000, 0.08)),
  hurt: effect(
    { wave: "sine", hertz: 170, to: 55, gain: 0.65, length: 0.22 },
    { wave: "noise", hertz: 1100, to: 260, gain: 0.4, length: 0.16 },
  ),
  down: effect(...tune("square", 0.14, 0.14, 0.8, -5, -9, -12, -17)),
  spawn: effect(...tune("sine", 0.16, 0.05, 0.4, 3, 10, 15)),
  pop: {
    ...effect(
      { wave: "sine", hertz: 380, to: 1300, gain: 0.7, length: 0.1 },
      { wave: "noise", hertz: 3000, to: 1200, gain: 0.4, length: 0.25 },
    ),
    vary: 0.1,
  },
  tumble: { ...effect({ wave: "triangle", hertz: 620, to: 130, gain: 0.6, length: 0.45 }), vary: 0.15 },
  reload: effect(
    click(0, 1500),
    ...[0.42, 0.48, 0.53, 0.61, 0.66, 0.74, 0.83].map((at) => click(at, 600 + at * 900, 0.14)),
  ),
  loaded: effect(click(0, 1300, 0.26), click(0.07, 2600, 0.26)),
  perk: effect(...tune("triangle", 0.26, 0.055, 0.5, 3, 7, 10, 15, 19)),
  healed: effect(...tune("sine", 0.3, 0.09, 0.6, 5, 12, 17)),
  warp: effect(
    { wave: "sine", hertz: 160, to: 1500, gain: 0.35, length: 0.6, attack: 0.05 },
    { wave: "noise", hertz: 400, to: 4000, gain: 0.2, length: 0.6, attack: 0.1 },
  ),
  fanfare: effect(
    ...tune("square", 0.11, 0.13, 1.1, -2, 3, 7, 10, 7, 15),
    ...tune("triangle", 0.2, 0.325, 1.1, -21, -14, -9),
  ),
  level: effect(...tune("triangle", 0.22, 0.12, 0.6, -2, 3)),
} as const satisfies Record<string, Sound>;
