/** The camera of a frame that has no own player. It looks over the shoulder of `frame.focus`, from outside any wall. */
import { type PerspectiveCamera, Vector3 } from "three";
import type { Frame, Point } from "../frame";
import { damp, dampAngle, yawOf } from "./easing";
import { fitField } from "./field-of-view";
import type { Sightlines } from "./sightlines";
import { cutSeconds, Subject } from "./subject";

export interface FollowRig {
  /** Metres behind the subject, where there is room. */
  distance: number;
  /** How fast it comes round behind them, as a rate of `damp`. */
  turnRate: number;
  /** Where it hangs, looking at the middle of the map, while there is nobody to follow. */
  overview: Point;
}

const headHeight = 1.5;
/** Radians round to the subject's right, so that their body does not hide what they aim at. */
const aside = 0.2;
/** The elevations to try, in radians. With a wall behind the subject, the camera climbs. */
const lifts = [0.26, 0.7, 1.15];
/** The share of its distance that the camera is content with. */
const enoughRoom = 0.6;
const clearance = 0.35;
/** It looks at a point ahead of the subject, by this share of its own distance behind them. */
const lookAhead = 0.9;
/** Its turn rate at most, for those who ask for less motion. */
const calmTurnRate = 0.8;

export class FollowCamera {
  private readonly subject = new Subject();
  private readonly head = new Vector3();
  /** The head, smoothed. */
  private readonly pivot = new Vector3();
  private readonly perch = new Vector3();
  private yaw = 0;
  private lift = 0;
  private distance = 0;

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly sightlines: Sightlines,
    private readonly rig: FollowRig,
  ) {}

  follow(frame: Frame, dt: number, reducedMotion: boolean): void {
    const { camera, subject, head, pivot, perch, rig } = this;
    camera.fov = fitField(62, camera.aspect);
    if (!subject.read(frame, dt)) {
      camera.position.fromArray(rig.overview);
      this.lookAt(perch.setScalar(0));
      return;
    }
    head.copy(subject.feet).y += headHeight;
    // It cuts to somebody beyond a wall, however near.
    const step = this.sightlines.clear(pivot, head) ? subject.step : cutSeconds;
    pivot.lerp(head, 1 - Math.exp(-7 * step));
    const turnRate = reducedMotion ? Math.min(calmTurnRate, rig.turnRate) : rig.turnRate;
    this.yaw = dampAngle(this.yaw, subject.yaw, turnRate, step);
    this.lift = damp(this.lift, this.chooseLift(), 2.5, step);

    // It moves in at once when a wall is in the way, and backs out slowly.
    const room = this.roomAt(this.lift);
    this.distance = Math.min(room, damp(this.distance, room, 2.5, step));
    camera.position.subVectors(perch, head).setLength(this.distance).add(head);
    const ahead = Math.max(1, lookAhead * this.distance * Math.cos(this.lift));
    this.lookAt(perch.set(-Math.sin(this.yaw), 0, -Math.cos(this.yaw)).multiplyScalar(ahead).add(pivot));
  }

  /** The lowest that has enough room, or else the one with most. */
  private chooseLift(): number {
    let best = 0;
    let most = -1;
    for (let i = 0; i < lifts.length && most < enoughRoom * this.rig.distance; i++) {
      const lift = lifts[i] ?? 0;
      const room = this.roomAt(lift);
      if (room <= most) continue;
      best = lift;
      most = room;
    }
    return best;
  }

  /** Puts `perch` at an elevation, and gives how far towards it the camera can get from the head. */
  private roomAt(lift: number): number {
    const { perch } = this;
    perch.setFromSphericalCoords(this.rig.distance, Math.PI / 2 - lift, this.yaw + aside).add(this.pivot);
    return Math.max(0, this.sightlines.reach(this.head, perch) - clearance);
  }

  /** Views read the camera's yaw from its rotation, which `Object3D.lookAt` would not keep in this order. */
  private lookAt(point: Vector3): void {
    const { x, y, z } = point.sub(this.camera.position);
    this.camera.rotation.set(Math.atan2(y, Math.sqrt(x * x + z * z)), yawOf(x, z), 0, "YXZ");
  }
}
