import { inventName, tidyName } from "./names";
import { type Fields, Saved, type Shelf } from "./saved";
import { Store } from "./store";

export const qualities = ["auto", "low", "medium", "high"] as const;
export type QualityChoice = (typeof qualities)[number];

export interface Options {
  name: string;
  sensitivity: number;
  invertLook: boolean;
  masterVolume: number;
  gunfireVolume: number;
  nameTags: boolean;
  quality: QualityChoice;
}

export interface Range {
  min: number;
  max: number;
  step: number;
}

export const sensitivityRange: Range = { min: 0.1, max: 4, step: 0.05 };
export const volumeRange: Range = { min: 0, max: 1, step: 0.05 };

function within(value: unknown, range: Range, fallback: number): number {
  return typeof value === "number" && value >= range.min && value <= range.max ? value : fallback;
}

function flag(value: unknown, fallback: boolean): boolean {
  return typeof value === "boolean" ? value : fallback;
}

/** Each damaged field gives its default, and costs the others nothing. */
function check(saved: Fields): Options {
  return {
    name: (typeof saved.name === "string" && tidyName(saved.name)) || inventName(),
    sensitivity: within(saved.sensitivity, sensitivityRange, 1),
    invertLook: flag(saved.invertLook, false),
    masterVolume: within(saved.masterVolume, volumeRange, 0.8),
    gunfireVolume: within(saved.gunfireVolume, volumeRange, 0.8),
    nameTags: flag(saved.nameTags, true),
    quality: qualities.find((quality) => quality === saved.quality) ?? "auto",
  };
}

/** The player's options, saved on every change. */
export function openOptions(shelf: Shelf): Store<Options> {
  const saved = new Saved(shelf, "volley.options", 1);
  const options = new Store(check(saved.read()));
  saved.write(options.value);
  options.watch((value) => saved.write(value));
  return options;
}
