/** The sounds of skirmish, as recipes for the synthesiser. */
import { click, effect, type Layer, type Sound, tune } from "../../sdk/audio";

/** What tells one gun from another: the pitches of its thump and its crack, how long it rings, and its action. */
export interface Voice {
  thump: number;
  crack: number;
  tail: number;
  gain: number;
  after?: readonly Layer[];
}

/** A shot as the shooter and as others hear it, open and suppressed. */
export type Reports = Readonly<Record<"own" | "far" | "ownHushed" | "farHushed", Sound>>;

export function reports({ thump, crack, tail, gain, after = [] }: Voice): Reports {
  const open = (level: number): Layer[] => [
    { wave: "noise", hertz: crack, to: crack / 3, gain: level * 0.75, length: 0.07, attack: 0.0005 },
    { wave: "sine", hertz: thump, to: thump / 4, gain: level, length: 0.09 + tail * 0.2, attack: 0.001 },
    { wave: "noise", hertz: thump * 5, to: thump * 1.5, gain: level * 0.7, length: 0.08 + tail * 0.25, attack: 0.001 },
    { wave: "noise", hertz: crack / 4, to: 160, gain: level * 0.16, length: tail, delay: 0.04, attack: 0.03 },
  ];
  const hushed = (level: number): Layer[] => [
    { wave: "noise", hertz: crack * 0.55, to: crack / 6, gain: level * 0.5, length: 0.09, attack: 0.003 },
    { wave: "sine", hertz: thump * 1.4, to: thump / 2, gain: level * 0.5, length: 0.06 },
    click(0.025, crack * 0.9, level * 0.25),
  ];
  const shot = (layers: Layer[]): Sound => ({ kind: "gunfire", vary: 0.04, layers: [...layers, ...after] });
  return {
    own: shot(open(gain * 0.55)),
    far: shot(open(gain)),
    ownHushed: shot(hushed(0.5)),
    farHushed: shot(hushed(0.4)),
  };
}

/** Metal drawn over metal. */
export function rack(delay: number, hertz: number): Layer[] {
  return [
    { wave: "noise", hertz, to: hertz * 1.8, gain: 0.1, length: 0.1, delay, attack: 0.04 },
    click(delay + 0.08, hertz * 1.5, 0.22),
  ];
}

function swish(from: number, to: number, gain: number, length: number): Layer {
  return { wave: "noise", hertz: from, to, gain, length, attack: length / 3 };
}

/** It is gunfire to the mixer, so that it carries across the map and the same slider tames it. */
function blast(hertz: number, length: number): Sound {
  return {
    kind: "gunfire",
    vary: 0.08,
    layers: [
      { wave: "sine", hertz, to: 28, gain: 0.9, length: length * 0.55 },
      { wave: "noise", hertz: 1900, to: 140, gain: 0.6, length: length * 0.45 },
      { wave: "noise", hertz: 260, to: 60, gain: 0.5, length, attack: 0.04 },
      ...[0.35, 0.5, 0.58, 0.75].map((at) => click(at, 2600 - at * 1500, 0.06)),
    ],
  };
}

export const sounds = {
  sentry: reports({ thump: 260, crack: 4200, tail: 0.2, gain: 0.6 }).far,
  impact: {
    ...effect(click(0, 2200, 0.22), { wave: "sine", hertz: 320, to: 140, gain: 0.1, length: 0.05 }),
    vary: 0.25,
  },
  whizz: { ...effect({ wave: "noise", hertz: 5200, to: 1400, gain: 0.3, length: 0.14, attack: 0.03 }), vary: 0.2 },
  hit: effect({ wave: "triangle", hertz: 1250, to: 900, gain: 0.26, length: 0.06 }, click(0, 3600, 0.16)),
  head: effect(
    { wave: "sine", hertz: 2640, gain: 0.24, length: 0.3 },
    { wave: "sine", hertz: 3960, gain: 0.1, length: 0.18 },
    click(0, 4200),
  ),
  lethal: effect(
    { wave: "sine", hertz: 190, to: 70, gain: 0.45, length: 0.14 },
    ...tune("triangle", 0.26, 0.06, 0.35, 12, 19),
  ),
  blocked: effect({ wave: "square", hertz: 720, to: 560, gain: 0.1, length: 0.1 }, click(0, 5000, 0.12)),
  hurt: effect(
    { wave: "sine", hertz: 140, to: 50, gain: 0.6, length: 0.18 },
    { wave: "noise", hertz: 800, to: 220, gain: 0.3, length: 0.12 },
  ),
  heartbeat: effect(
    ...[0, 0.17].map(
      (delay): Layer => ({ wave: "sine", hertz: 75, to: 42, gain: 0.5, length: 0.16, delay, attack: 0.01 }),
    ),
  ),
  down: effect(
    { wave: "sine", hertz: 110, to: 32, gain: 0.6, length: 0.9 },
    ...tune("triangle", 0.14, 0.16, 0.9, -9, -14),
  ),
  fall: {
    ...effect({ wave: "noise", hertz: 300, to: 110, gain: 0.5, length: 0.2, delay: 0.4 }, click(0.5, 1800, 0.15)),
    vary: 0.15,
  },
  spawn: effect(...rack(0, 1200), ...tune("sine", 0.12, 0.06, 0.35, 0, 7)),
  magazineOut: effect(click(0, 1700, 0.22), swish(900, 500, 0.08, 0.16)),
  magazineIn: effect(click(0, 900, 0.3), click(0.035, 2100, 0.22)),
  chamber: effect(...rack(0, 1500)),
  lowAmmo: effect({ wave: "triangle", hertz: 2900, gain: 0.06, length: 0.05, delay: 0.03 }),
  swap: effect(swish(500, 1300, 0.1, 0.2), click(0.22, 1900, 0.18)),
  sights: effect(swish(700, 1100, 0.11, 0.13)),
  slide: { ...effect({ wave: "noise", hertz: 1300, to: 380, gain: 0.24, length: 0.8, attack: 0.04 }), vary: 0.1 },
  knife: effect(swish(1200, 5200, 0.28, 0.18), { wave: "sine", hertz: 4300, gain: 0.04, length: 0.3, delay: 0.05 }),
  throw: effect(
    { wave: "sine", hertz: 3300, gain: 0.1, length: 0.14 },
    { ...swish(500, 1500, 0.18, 0.2), delay: 0.08 },
  ),
  bounce: {
    ...effect({ wave: "triangle", hertz: 1150, to: 980, gain: 0.4, length: 0.12 }, click(0, 3000, 0.3)),
    vary: 0.15,
  },
  frag: blast(120, 1.3),
  shell: blast(90, 1.7),
  smoke: effect(click(0, 700, 0.6), { wave: "noise", hertz: 3600, to: 1800, gain: 0.3, length: 2.2, attack: 0.12 }),
  flash: reports({ thump: 300, crack: 6000, tail: 0.8, gain: 1 }).far,
  ringing: effect({ wave: "sine", hertz: 3100, gain: 0.05, length: 3, attack: 0.1 }),
  earned: effect(...tune("square", 0.1, 0.08, 0.5, 3, 10, 15), ...tune("triangle", 0.2, 0.08, 0.5, -9, -2, 3)),
  radar: effect(
    ...[0, 0.35].map((delay): Layer => ({ wave: "sine", hertz: 1320, gain: 0.2 - delay / 3, length: 0.7, delay })),
  ),
  armour: effect(...rack(0, 600), ...rack(0.16, 800)),
  mortar: effect({ wave: "sine", hertz: 2100, to: 700, gain: 0.14, length: 1.8, attack: 0.5 }),
  deploy: effect({ wave: "square", hertz: 180, to: 420, gain: 0.08, length: 0.4, attack: 0.05 }, ...rack(0.3, 1000)),
  warning: effect(...tune("square", 0.08, 0.16, 0.3, 8, 2, 8, 2)),
  begin: effect(...tune("square", 0.1, 0.14, 0.7, -2, -2, 10)),
  victory: effect(
    ...tune("square", 0.1, 0.14, 1.3, 3, 7, 10, 15, 10, 15),
    ...tune("triangle", 0.22, 0.35, 1.3, -21, -14, -9),
  ),
  defeat: effect(...tune("triangle", 0.24, 0.3, 1.4, -2, -4, -6, -9)),
} as const satisfies Record<string, Sound>;
