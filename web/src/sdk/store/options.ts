import { inventName, tidyName } from "./names";
import { type Fields, type GetStorage, Saved } from "./saved";
import { Store } from "./store";

export const qualities = ["auto", "low", "medium", "high"] as const;
export type QualityChoice = (typeof qualities)[number];

/** `redGreen` suits protanopia and deuteranopia, and `blueYellow` tritanopia. */
export const palettes = ["standard", "redGreen", "blueYellow"] as const;
export type Palette = (typeof palettes)[number];

export const motions = ["system", "reduced", "full"] as const;

/** Whether a stance lasts while its control is held. `auto` is whichever suits the device. */
export const grips = ["auto", "hold", "toggle"] as const;

export type Options = ReturnType<typeof check>;

export interface Range {
  min: number;
  max: number;
  step: number;
}

export const sensitivityRange: Range = { min: 0.1, max: 4, step: 0.05 };
export const deadZoneRange: Range = { min: 0.02, max: 0.4, step: 0.01 };
export const curveRange: Range = { min: 1, max: 3, step: 0.1 };
export const fieldOfViewRange: Range = { min: 55, max: 100, step: 1 };
export const volumeRange: Range = { min: 0, max: 1, step: 0.05 };

function within(value: unknown, range: Range, fallback: number): number {
  return typeof value === "number" && value >= range.min && value <= range.max ? value : fallback;
}

function flag(value: unknown, fallback: boolean): boolean {
  return typeof value === "boolean" ? value : fallback;
}

/** The first choice is the default. */
function oneOf<T>(value: unknown, choices: readonly [T, ...T[]]): T {
  return choices.find((choice) => choice === value) ?? choices[0];
}

/** An invalid field falls back to its default, and the other fields are kept. */
function check(saved: Fields) {
  return {
    name: (typeof saved.name === "string" && tidyName(saved.name)) || inventName(),
    /** The mouse's. */
    sensitivity: within(saved.sensitivity, sensitivityRange, 1),
    touchSensitivity: within(saved.touchSensitivity, sensitivityRange, 1),
    padSensitivity: within(saved.padSensitivity, sensitivityRange, 1),
    padDeadZone: within(saved.padDeadZone, deadZoneRange, 0.15),
    padCurve: within(saved.padCurve, curveRange, 2),
    aimAssist: flag(saved.aimAssist, true),
    sights: oneOf(saved.sights, grips),
    sprint: oneOf(saved.sprint, grips),
    crouch: oneOf(saved.crouch, grips),
    invertLook: flag(saved.invertLook, false),
    masterVolume: within(saved.masterVolume, volumeRange, 0.8),
    gunfireVolume: within(saved.gunfireVolume, volumeRange, 0.8),
    effectsVolume: within(saved.effectsVolume, volumeRange, 1),
    footstepsVolume: within(saved.footstepsVolume, volumeRange, 1),
    nameTags: flag(saved.nameTags, true),
    tips: flag(saved.tips, true),
    killCams: flag(saved.killCams, true),
    /** Keeps the room's code off the screen while this browser only watches. */
    hideCode: flag(saved.hideCode, false),
    fieldOfView: within(saved.fieldOfView, fieldOfViewRange, 72),
    palette: oneOf(saved.palette, palettes),
    motion: oneOf(saved.motion, motions),
    quality: oneOf(saved.quality, qualities),
    /** Whether this browser may show its IP address to other players, in a room that one of them hosts. */
    directToPlayers: flag(saved.directToPlayers, false),
  };
}

/** The player's options, saved on every change. */
export function openOptions(storage: GetStorage): Store<Options> {
  const saved = new Saved(storage, "volley.options", 1);
  const options = new Store(check(saved.read()));
  let before: Fields = {};
  const save = (now: Options) => {
    // Only what changed is written, so that another tab or mount keeps its own changes.
    const changed = Object.entries(now).filter(([name, value]) => value !== before[name]);
    saved.write({ ...now, ...saved.read(), ...Object.fromEntries(changed) });
    before = { ...now };
  };
  save(options.value);
  options.watch(save);
  return options;
}

/** Whether to leave out the motion that the player did not make. `system` is the browser's own preference. */
export function reducesMotion({ motion }: Options, system: boolean): boolean {
  return motion === "system" ? system : motion === "reduced";
}
