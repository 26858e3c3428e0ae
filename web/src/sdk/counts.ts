/** The ways that the page words a count. */
import type { Statistic, Tally } from "./game";

export const whole = (value = 0) => Math.round(value).toLocaleString("en");
export const ratio = (part = 0, all = 0) => (all > 0 ? part / all : 0);
export const percent = (part?: number, all?: number) => `${Math.round(100 * ratio(part, all))}%`;
/** A number with its noun: "1 match", "1,200 matches". */
export const countOf = (value: number, one: string, many: string) =>
  `${whole(value)} ${Math.round(value) === 1 ? one : many}`;

export function count(label: string, name: string, unit = ""): Statistic {
  return { label, format: (tally) => whole(tally[name]) + unit };
}

export function duration({ seconds = 0 }: Tally): string {
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${Math.floor(seconds % 60)} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
