/** Whom a camera follows in a frame that has no own player, and when it is to cut and not to travel. */
import { Vector3 } from "three";
import { bodyKind } from "../../generated/bridge";
import type { Frame } from "../frame";
import { readPoint } from "./records";

/** Every body begins with x, y, z and yaw. */
const yawField = 3;
/** How long the camera stays where its subject has vanished, which is until the room has named another. */
const lingerSeconds = 1.5;
/** A time step that finishes all smoothing at once. */
export const cutSeconds = 100;

export class Subject {
  /** The player who is followed, or -1. The rest is as of the last frame that showed them. */
  player = -1;
  readonly feet = new Vector3();
  yaw = 0;
  /** This frame is the first of a shot. */
  cut = true;
  /** The seconds to smooth by in this frame. */
  step = 0;
  private missingFor = Number.POSITIVE_INFINITY;
  private readonly next = new Vector3();

  /** The camera travels to a subject who is within `reach` metres of the last. */
  constructor(private readonly reach = 8) {}

  /** Follows `frame.focus`, and reports whether there is a subject. */
  read(frame: Frame, dt: number): boolean {
    const { poses, focus } = frame;
    const record = findBody(frame, focus);
    if (record >= 0) {
      const far = readPoint(poses, record, this.next).distanceTo(this.feet) > this.reach;
      // No camera travels while time stands still.
      this.cut = frame.cut || far || this.player < 0 || (dt === 0 && focus !== this.player);
      this.player = focus;
      this.feet.copy(this.next);
      this.yaw = poses.get(record, yawField);
      this.missingFor = 0;
    } else {
      this.missingFor += dt;
      this.cut = false;
      if (frame.cut || this.missingFor > lingerSeconds) this.player = -1;
    }
    this.step = this.cut ? cutSeconds : dt;
    return this.player >= 0;
  }
}

/** The record of a player's body, or -1. */
export function findBody({ poses }: Frame, player: number): number {
  for (let i = 0; i < poses.count; i++) if (poses.kind(i) === bodyKind && poses.slot(i) === player) return i;
  return -1;
}
