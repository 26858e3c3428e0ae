import type { Records } from "../sdk/frame";
import type { Pose } from "./api";

/** Copies records out of the core's memory, under the names that their game gives them. */
export function namePoses(records: Records, kinds: readonly { name: string; fields: readonly string[] }[]): Pose[] {
  return Array.from({ length: records.count }, (_, i) => {
    const { name = "", fields = [] } = kinds[records.kind(i)] ?? {};
    return {
      kind: name,
      slot: records.slot(i),
      generation: records.generation(i),
      fields: Object.fromEntries(fields.map((field, n) => [field, records.get(i, n)])),
    };
  });
}
