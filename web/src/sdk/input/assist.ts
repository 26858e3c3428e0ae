import type { Vector3Like } from "three";
import type { Controls } from "../frame";

/** Assist works within this many times a target's own apparent radius, and between these bounds in radians. */
const zoneRadii = 2.5;
const narrowestZone = 0.04;
const widestZone = 0.2;
const farthestMetres = 60;
/** Over a target the view turns this much more slowly, and follows this share of the target's motion. */
const slowing = 0.4;
const following = 0.35;
/** In radians a second. What seems to move faster is another target. */
const fastestTarget = 2.5;

/** The same angle, between -π and π. */
export function wrap(radians: number): number {
  return radians - 2 * Math.PI * Math.round(radians / (2 * Math.PI));
}

/** The direction of a target, and how firmly the aim is on it, from 0 to 1. */
class Mark {
  yaw = 0;
  pitch = 0;
  grip = 0;
}

/** Light aim assist: it slows the view over a target and follows part of its motion. It never turns towards one. */
export class Assist {
  /** Whether the room allows it. */
  allowed = true;
  /** The radians that the last `settle` asks the view to follow by. */
  left = 0;
  up = 0;
  private offered = new Mark();
  private held = new Mark();

  constructor(private readonly aim: Readonly<Controls>) {}

  /** What to multiply a thumb's turning by. */
  get friction(): number {
    return 1 - slowing * this.held.grip;
  }

  /** Keeps the target if it is the nearest to the aim in this frame. */
  offer(eye: Vector3Like, centre: Vector3Like, radius: number): void {
    const x = centre.x - eye.x;
    const y = centre.y - eye.y;
    const z = centre.z - eye.z;
    const level = Math.sqrt(x * x + z * z);
    const distance = Math.sqrt(level * level + y * y);
    if (distance > farthestMetres) return;
    const yaw = Math.atan2(-x, -z);
    const pitch = Math.atan2(y, level);
    const across = wrap(yaw - this.aim.yaw) * Math.cos(pitch);
    const above = pitch - this.aim.pitch;
    const zone = Math.max(narrowestZone, Math.min(widestZone, (zoneRadii * radius) / distance));
    const grip = Math.min(1, 2 * (1 - Math.sqrt(across * across + above * above) / zone));
    if (!(grip > this.offered.grip)) return;
    this.offered.yaw = yaw;
    this.offered.pitch = pitch;
    this.offered.grip = grip;
  }

  /** Ends a frame's offers. */
  settle(dt: number): void {
    const { offered, held } = this;
    const left = wrap(offered.yaw - held.yaw);
    const up = offered.pitch - held.pitch;
    const same = Math.abs(left) + Math.abs(up) <= fastestTarget * dt;
    const share = same ? following * Math.min(offered.grip, held.grip) : 0;
    this.left = left * share;
    this.up = up * share;
    this.held = offered;
    this.offered = held;
    held.grip = 0;
  }
}
