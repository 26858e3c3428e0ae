/** A player's counts, and the ways that a statistics page words them. */
import type { Records } from "./frame";
import type { Statistic, Tally } from "./game";
import { findKind } from "./render/records";

export const whole = (value = 0) => Math.round(value).toLocaleString("en");
export const ratio = (part = 0, all = 0) => (all > 0 ? part / all : 0);
export const percent = (part?: number, all?: number) => `${Math.round(100 * ratio(part, all))}%`;

export function count(label: string, name: string, unit = ""): Statistic {
  return { label, format: (tally) => whole(tally[name]) + unit };
}

export function duration({ seconds = 0 }: Tally): string {
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${Math.floor(seconds % 60)} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Keeps the latest values of a pose whose fields are counts, for the menus to read between frames. */
export class Counts {
  private readonly values: Float64Array;

  constructor(private readonly layout: Readonly<Record<string, number> & { kind: number }>) {
    this.values = new Float64Array(Object.keys(layout).length - 1);
  }

  keep(poses: Records): void {
    const record = findKind(poses, this.layout.kind);
    if (record >= 0)
      for (let field = 0; field < this.values.length; field++) this.values[field] = poses.get(record, field);
  }

  tally(): Tally {
    const { kind: _, ...fields } = this.layout;
    return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, this.values[field] ?? 0]));
  }
}
