import type { Records } from "../../sdk";

/** One pose, for a test to show. */
export function onePose(kind: number, fields: Readonly<Record<number, number>>): Records {
  return { count: 1, kind: () => kind, slot: () => 0, generation: () => 0, get: (_, field) => fields[field] ?? 0 };
}
