import type { Vector3 } from "three";
import type { Records } from "../frame";

/** Reads three fields in a row as a point. Layouts that have a position begin with it. */
export function readPoint(records: Records, record: number, into: Vector3, firstField = 0): Vector3 {
  return into.set(
    records.get(record, firstField),
    records.get(record, firstField + 1),
    records.get(record, firstField + 2),
  );
}

/** The first record of a kind, or -1. */
export function findKind(records: Records, kind: number): number {
  for (let record = 0; record < records.count; record++) if (records.kind(record) === kind) return record;
  return -1;
}
