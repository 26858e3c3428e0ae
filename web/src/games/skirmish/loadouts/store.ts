/** The player's five loadouts. They are stored as the core's codes, whose meanings never change. */
import { Presets, Tacticals } from "../../../generated/skirmish";
import { type Fields, fieldsOf, type GetStorage, SavedStore } from "../../../sdk";
import { type Build, type Gun, gunOf, guns } from "../guns/guns";

export type Holster = "primary" | "sidearm";

export type Loadout = Readonly<Record<Holster | "tactical", number> & { name: string }>;

export interface Loadouts {
  all: readonly Loadout[];
  /** The one that the player carries. */
  chosen: number;
}

export interface Weapon {
  gun: Gun;
  build: Build;
}

export const maxNameLength = 14;
const presetNames = ["Assault", "Runner", "Breacher", "Anchor", "Marksman"];

export function gunsFor(holster: Holster): Gun[] {
  return guns.filter(({ row }) => row.sidearm === (holster === "sidearm"));
}

function findWeapon(holster: Holster, code: unknown): Weapon | undefined {
  const weapons = gunsFor(holster).flatMap((gun) => gun.row.builds.map((build: Build) => ({ gun, build })));
  return weapons.find(({ build }) => build.code === code);
}

export function weaponIn(loadout: Loadout, holster: Holster): Weapon {
  return findWeapon(holster, loadout[holster]) ?? { gun: gunOf(0), build: gunOf(0).row.builds[0] };
}

/** The gun's build that has the attachment `needed`, and as many of those `wanted` as it can take beside. */
export function nearestBuild({ row }: Gun, wanted: number, needed = 0): Build {
  const builds: readonly Build[] = row.builds;
  const count = ({ attachments }: Build) => attachments.toString(2).replaceAll("0", "").length;
  const fitting = builds.filter(
    ({ attachments }) => (attachments & needed) === needed && !(attachments & ~(wanted | needed)),
  );
  return fitting.reduce((best, build) => (count(build) > count(best) ? build : best), row.builds[0]);
}

/** An invalid field falls back to its preset's value, and the other fields are kept. */
function validate(saved: Fields): Loadouts {
  const all = Presets.map((preset, n): Loadout => {
    const { name, primary, sidearm, tactical } = fieldsOf(Array.isArray(saved.all) ? saved.all[n] : undefined);
    return {
      name: (typeof name === "string" && [...name.trim()].slice(0, maxNameLength).join("")) || (presetNames[n] ?? ""),
      primary: findWeapon("primary", primary)?.build.code ?? preset.primary,
      sidearm: findWeapon("sidearm", sidearm)?.build.code ?? preset.sidearm,
      tactical: Tacticals.find(({ code }) => code === tactical)?.code ?? preset.tactical,
    };
  });
  return {
    all,
    chosen: Math.max(
      0,
      all.findIndex((_, n) => n === saved.chosen),
    ),
  };
}

export class LoadoutStore extends SavedStore<Loadouts> {
  constructor(storage: GetStorage) {
    super(storage, "volley.skirmish.loadouts", validate);
  }

  get carried(): Loadout {
    const { all, chosen } = this.state.value;
    return all[chosen] ?? { name: "", ...Presets[0] };
  }

  /** What goes in `Controls.choice`. */
  get code(): number {
    const { primary, sidearm, tactical } = this.carried;
    return primary + sidearm + tactical;
  }

  choose(chosen: number): void {
    this.save({ chosen });
  }

  /** Changes the loadout that is carried. It starts from storage, so that another tab's changes to the rest are kept. */
  edit(change: Partial<Loadout>): void {
    const { chosen } = this.state.value;
    this.save({ chosen, all: this.stored().all.with(chosen, { ...this.carried, ...change }) });
  }
}
