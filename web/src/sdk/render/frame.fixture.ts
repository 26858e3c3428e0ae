import { bodyKind } from "../../generated/bridge";
import type { Frame, Records } from "../frame";

/** Bodies by player, each as x, y, z and yaw. */
type Bodies = Readonly<Record<number, readonly number[]>>;

function recordsOf(bodies: Bodies): Records {
  const all = Object.entries(bodies);
  return {
    count: all.length,
    kind: () => bodyKind,
    slot: (record) => Number(all[record]?.[0]),
    generation: () => 0,
    get: (record, field) => all[record]?.[1][field] ?? 0,
  };
}

/** A live frame of somebody who watches. */
export function watchedFrame(bodies: Bodies, change: Partial<Frame> = {}): Frame {
  const usual = { now: 0, you: -1, facing: Number.NaN, view: "live", cut: false, focus: 0, late: false } as const;
  return { ...usual, poses: recordsOf(bodies), cues: recordsOf({}), ...change };
}
