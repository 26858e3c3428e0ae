/** How each gun is named, drawn and heard. What it does is in the core's own rows. */
import type { Vector3 } from "three";
import { Attachments, Guns } from "../../../generated/skirmish";
import { click } from "../../../sdk/audio";
import { type Reports, rack, reports } from "../sounds";
import { flashGrenade, frag, smokeGrenade } from "./gear";
import { bore, sightLine } from "./gun-builder";
import { lmg, type Model, pistol, revolver, rifle, shotgun, smg, sniper, suppressorLength } from "./models";

export type GunRow = (typeof Guns)[number];
export type Build = GunRow["builds"][number];

interface GunLook {
  title: string;
  class: string;
  blurb: string;
  model: Model;
  sounds: Reports;
  /** How hard it jumps in the hands and how large it flashes, where a rifle has 1. */
  kick: number;
  flash: number;
  /** The action that is cycled by hand, if the gun is not self-loading. */
  action?: "pump" | "bolt" | "cylinder";
}

export interface Gun extends GunLook {
  row: GunRow;
}

const looks: Readonly<Record<GunRow["name"], GunLook>> = {
  rifle: {
    title: "Kestrel",
    class: "Rifle",
    blurb: "At home at any range.",
    model: rifle,
    sounds: reports({ thump: 190, crack: 3600, tail: 0.45, gain: 0.85, after: [click(0.045, 2600, 0.08)] }),
    kick: 0.8,
    flash: 1,
  },
  smg: {
    title: "Hornet",
    class: "SMG",
    blurb: "Light, quick, and fierce up close.",
    model: smg,
    sounds: reports({ thump: 300, crack: 5200, tail: 0.22, gain: 0.65 }),
    kick: 0.5,
    flash: 0.8,
  },
  shotgun: {
    title: "Badger",
    class: "Shotgun",
    blurb: "One pull clears a doorway.",
    model: shotgun,
    sounds: reports({
      thump: 115,
      crack: 1900,
      tail: 0.8,
      gain: 1.25,
      after: [...rack(0.2, 800), ...rack(0.36, 1100)],
    }),
    kick: 3,
    flash: 1.7,
    action: "pump",
  },
  lmg: {
    title: "Ox",
    class: "LMG",
    blurb: "Slow to lift, slow to run dry.",
    model: lmg,
    sounds: reports({ thump: 135, crack: 2600, tail: 0.55, gain: 1, after: [click(0.06, 4400, 0.09)] }),
    kick: 1,
    flash: 1.35,
  },
  sniper: {
    title: "Heron",
    class: "Sniper",
    blurb: "Wait for the scope. Fire once.",
    model: sniper,
    sounds: reports({
      thump: 150,
      crack: 6500,
      tail: 1.4,
      gain: 1.3,
      after: [...rack(0.45, 1300), ...rack(0.7, 1000)],
    }),
    kick: 3.2,
    flash: 1.5,
    action: "bolt",
  },
  pistol: {
    title: "Wren",
    class: "Pistol",
    blurb: "As fast as your finger.",
    model: pistol,
    sounds: reports({ thump: 260, crack: 3000, tail: 0.3, gain: 0.75, after: [click(0.05, 3400, 0.12)] }),
    kick: 1.5,
    flash: 0.75,
  },
  revolver: {
    title: "Mule",
    class: "Revolver",
    blurb: "Heavy rounds, and a kick to match.",
    model: revolver,
    sounds: reports({ thump: 165, crack: 2300, tail: 0.9, gain: 1.15, after: [click(0.3, 2900, 0.1)] }),
    kick: 4,
    flash: 1.25,
    action: "cylinder",
  },
};

/** In the core's order. */
export const guns: readonly Gun[] = Guns.map((row) => ({ ...looks[row.name], row }));
const firstGun: Gun = { ...looks[Guns[0].name], row: Guns[0] };

export function gunOf(index: number): Gun {
  return guns[index] ?? firstGun;
}

type AttachmentName = (typeof Attachments)[number]["name"];

/** The bit of each attachment. */
export const Fitted = Object.fromEntries(Attachments.map(({ name, bit }) => [name, bit])) as Record<
  AttachmentName,
  number
>;

export const attachmentLooks: Readonly<Record<AttachmentName, { title: string; hint: string }>> = {
  sight: { title: "Sight", hint: "More zoom, slower aim" },
  grip: { title: "Grip", hint: "Less recoil, slower feet" },
  suppressor: { title: "Suppressor", hint: "Off the map, less range" },
  largeMagazine: { title: "Big magazine", hint: "More rounds, slower reload" },
};

/** By the Burst constants. */
export const grenades = [
  { name: "frag", title: "Frag", icon: "grenade", shape: frag },
  { name: "smoke", title: "Smoke", icon: "smoke", shape: smokeGrenade },
  { name: "flash", title: "Flash", icon: "bolt", shape: flashGrenade },
] as const;

/** Where the flash is, in the gun's own space. */
export function muzzleOf(index: number, fitted: number, into: Vector3): Vector3 {
  const length = gunOf(index).model.muzzle + (fitted & Fitted.suppressor ? suppressorLength : 0);
  return into.set(0, bore / 100, -length / 100);
}

/** The height of the line of sight, in the gun's own space. */
export function sightHeight({ model }: Gun, fitted: number): number {
  const overRail = fitted & Fitted.sight ? sightLine.optic : (model.irons ?? sightLine.iron);
  return (model.scope ?? model.rail[1] + overRail) / 100;
}

/** Whether the eye has reached a scope, and sees only through it. */
export function isScoped(index: number, sights: number): boolean {
  return gunOf(index).row.scope && sights > 0.85;
}
