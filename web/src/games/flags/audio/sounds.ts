/** Every sound of play but the music and the announcer's. */

import { Constant } from "../../../generated/flags";
import { click, effect, type Layer, type Sound, tune } from "../../../sdk/audio";

const sweep = (
  wave: Layer["wave"],
  hertz: number,
  to: number,
  gain: number,
  length: number,
  more: Partial<Layer> = {},
): Layer => ({
  wave,
  hertz,
  to,
  gain,
  length,
  ...more,
});
const gunfire = (...layers: Layer[]): Sound => ({ kind: "gunfire", vary: 0.05, layers });
const whoosh = (hertz: number, to: number, gain: number, length: number) =>
  sweep("noise", hertz, to, gain, length, { attack: length / 4 });
const thud = (hertz: number, gain: number, delay = 0) => sweep("sine", hertz, hertz / 3, gain, 0.2, { delay });
const whine = (wave: Layer["wave"], hertz: number, to: number, delay: number) =>
  sweep(wave, hertz, to, 0.16, 0.55, { delay, attack: 0.15 });

export const sounds = {
  jump: effect(whoosh(500, 1400, 0.1, 0.2)),
  flip: effect(whoosh(700, 2600, 0.2, 0.32), sweep("sine", 300, 620, 0.07, 0.18)),
  kick: effect(thud(190, 0.3), whoosh(600, 2000, 0.16, 0.28)),
  dash: effect(whoosh(2600, 450, 0.42, 0.42), sweep("sine", 140, 60, 0.25, 0.25)),
  slide: effect(sweep("noise", 1900, 600, 0.2, 0.9, { attack: 0.04 })),
  wallRun: effect(thud(170, 0.2), whoosh(900, 1500, 0.1, 0.7)),
  grab: effect(thud(220, 0.28), click(0, 1300, 0.2)),
  climb: effect(whoosh(400, 900, 0.16, 0.3), click(0.2, 800, 0.12)),
  lunge: effect(whoosh(300, 900, 0.34, 0.35)),
  land: effect(thud(120, 0.24), click(0, 600, 0.12)),
  hardLanding: effect(thud(95, 0.6), sweep("noise", 700, 200, 0.3, 0.25)),
  wind: effect(sweep("noise", 520, 760, 0.1, 1.2, { attack: 0.5 })),
  tackle: gunfire(thud(130, 0.9), sweep("noise", 900, 200, 0.5, 0.2)),

  plasma: gunfire(sweep("sine", 620, 60, 0.6, 0.3), sweep("square", 240, 70, 0.16, 0.2), click(0, 2600)),
  fullPlasma: gunfire(
    sweep("sine", 420, 32, 0.9, 0.7),
    sweep("square", 900, 50, 0.22, 0.5),
    sweep("noise", 2400, 200, 0.35, 0.5),
  ),
  burst: effect(thud(210, 0.36), sweep("noise", 2600, 500, 0.26, 0.24)),
  arc: gunfire(
    sweep("square", 104, 96, 0.24, 0.2, { attack: 0.02 }),
    sweep("noise", 5200, 3000, 0.2, 0.16),
    click(0.05, 2200),
  ),
  hum: effect(sweep("triangle", 98, 98, 0.1, 1.2, { attack: 0.5 })),
  overheat: effect(
    sweep("noise", 6000, 1800, 0.26, 1.3, { attack: 0.03 }),
    ...tune("square", 0.1, 0.12, 0.3, 7, 3, -2),
  ),
  rifle: gunfire(sweep("square", 1500, 240, 0.15, 0.1), sweep("sine", 200, 70, 0.3, 0.1)),
  splash: effect(sweep("sine", 150, 60, 0.22, 0.09), click(0, 3000, 0.1)),
  swish: effect(whoosh(900, 4200, 0.38, 0.22), sweep("square", 150, 95, 0.08, 0.3, { attack: 0.05 })),
  wave: gunfire(whoosh(3200, 400, 0.4, 0.6), sweep("square", 330, 80, 0.18, 0.6)),
  zap: gunfire(sweep("square", 1900, 130, 0.25, 0.25), sweep("noise", 6000, 2000, 0.35, 0.3), thud(160, 0.4)),
  clash: gunfire(
    ...[1870, 2790, 4130].map((hertz) => sweep("sine", hertz, hertz * 0.98, 0.18, 0.6)),
    click(0, 5000, 0.4),
  ),
  grind: effect(sweep("noise", 4200, 5200, 0.22, 0.12), sweep("sine", 2400, 2700, 0.1, 0.12)),
  disintegrate: gunfire(sweep("noise", 1200, 7000, 0.3, 1, { attack: 0.05 }), sweep("sine", 180, 2400, 0.18, 0.9)),
  draw: effect(whoosh(1200, 2400, 0.1, 0.14), click(0.12, 1900, 0.14)),
  dry: effect(click(0, 2400)),

  hit: effect(sweep("triangle", 1500, 1300, 0.24, 0.08)),
  takedown: effect(...tune("triangle", 0.28, 0.06, 0.35, 14, 21)),
  hurt: effect(thud(170, 0.5), sweep("noise", 1000, 300, 0.25, 0.16)),
  down: effect(sweep("triangle", 330, 55, 0.4, 0.8)),
  spawn: effect(sweep("sine", 260, 780, 0.14, 0.35, { attack: 0.06 })),
  rack: effect(click(0, 1500), ...tune("triangle", 0.18, 0.05, 0.25, 3, 10)),
  pack: effect(...tune("sine", 0.24, 0.06, 0.3, 7, 12, 19)),
  gate: effect(...tune("sine", 0.26, 0.07, 0.5, 12, 19)),
} as const satisfies Record<string, Sound>;

/** The rising whine of a charge, a note for each shot's worth. */
export const charging = [0, 1, 2, 3, 4].map((step) =>
  effect(sweep("triangle", 260 * 1.3 ** step, 260 * 1.3 ** (step + 1), 0.2, 0.45, { attack: 0.1 })),
);

type Table = Readonly<Record<number, Sound>>;

export const moveSounds: Table = {
  [Constant.MoveJump]: sounds.jump,
  [Constant.MoveFlip]: sounds.flip,
  [Constant.MoveKick]: sounds.kick,
  [Constant.MoveDash]: sounds.dash,
  [Constant.MoveSlide]: sounds.slide,
  [Constant.MoveWallRun]: sounds.wallRun,
  [Constant.MoveHang]: sounds.grab,
  [Constant.MoveClimb]: sounds.climb,
  [Constant.MoveVault]: sounds.climb,
  [Constant.MoveTackle]: sounds.lunge,
};

export const switchSounds: Table = {
  [Constant.WeaponPlasma]: effect(click(0.3, 2200), whine("sine", 180, 1500, 0.33)),
  [Constant.WeaponKatana]: effect(whoosh(2500, 6000, 0.16, 0.3), click(0.32, 3000), whine("square", 70, 190, 0.34)),
  [Constant.WeaponRail]: effect(
    click(0.2, 900),
    click(0.28, 1000),
    click(0.36, 1100),
    whine("triangle", 50, 420, 0.36),
  ),
  [Constant.WeaponRifle]: effect(
    click(0.3, 3200),
    ...[0.38, 0.46, 0.54].map((delay) => sweep("square", delay * 2600, delay * 2600, 0.08, 0.09, { delay })),
  ),
};

export const reloadSounds: Table = {
  [Constant.WeaponPlasma]: effect(
    click(0.15, 1800),
    click(0.55, 700, 0.1),
    click(0.9, 1400),
    thud(240, 0.3, 1),
    whine("sine", 400, 1500, 1.02),
  ),
  [Constant.WeaponRail]: effect(
    whoosh(5000, 2000, 0.16, 0.4),
    ...[0.95, 1.03, 1.11, 1.19].map((delay) => click(delay, delay * 1000)),
    whine("triangle", 90, 420, 1.2),
  ),
  [Constant.WeaponRifle]: effect(
    click(0.2, 1100, 0.3),
    click(1.05, 1500),
    thud(200, 0.36, 1.22),
    sweep("square", 1400, 1400, 0.08, 0.12, { delay: 1.36 }),
  ),
};

export const everySound: readonly Sound[] = [
  ...Object.values(sounds),
  ...charging,
  ...Object.values(switchSounds),
  ...Object.values(reloadSounds),
];
