/** How a body is moving, worked out from where it is drawn in successive frames. */
import { Vector3, type Vector3Like } from "three";
import { clamp, damp, fullTurn, wrapAngle, yawOf, zero } from "../easing";

/** The most that the legs turn away from the chest. Beyond it they walk backwards. */
const maxTwist = 1.15;
/** Nobody moves so fast on foot, in metres a second: a longer stride is a gap between two frames. */
const topSpeed = 30;

type Facing = { readonly yaw: number };

export class Gait {
  /** Over the ground, in metres a second. */
  speed = zero;
  /** The cycle of the legs: a full turn is two steps. */
  phase = zero;
  /** The turn of the legs from the way that the body faces. */
  twist = zero;
  /** Blends from 0 to 1. `crouch` takes up a landing. */
  air = zero;
  crouch = zero;
  /** What happened in this frame. */
  stepped = false;
  jumped = false;
  landed = false;
  private readonly last = new Vector3();
  private readonly velocity = new Vector3();
  private readonly moved = new Vector3();
  private airborne = false;
  private backwards = false;

  /** Starts afresh from a place, as after a spawn. */
  reset(at: Vector3Like): void {
    this.rebase(at);
    this.velocity.setScalar(0);
    this.speed = this.twist = this.air = this.crouch = 0;
    this.airborne = false;
  }

  /** Carries on from a place without having walked there, as when positions become relative to a carrier. */
  rebase(at: Vector3Like): void {
    this.last.copy(at);
  }

  advance(at: Vector3Like, body: Facing, airborne: boolean, dt: number): void {
    this.jumped = airborne && !this.airborne && at.y > this.last.y;
    this.landed = !airborne && this.airborne && this.air > 0.8;
    this.airborne = airborne;
    this.air = damp(this.air, airborne ? 1 : 0, 13, dt);
    this.crouch = this.landed ? 0.55 : damp(this.crouch, 0, 9, dt);

    if (this.moved.subVectors(at, this.last).setY(0).length() > 1 + topSpeed * dt) this.moved.setScalar(0);
    const distance = this.moved.length();
    this.last.copy(at);
    if (dt > 0) this.velocity.lerp(this.moved.divideScalar(dt), 1 - Math.exp(-14 * dt));
    this.speed = this.velocity.length();
    this.turnLegs(body, dt);
    this.walk(airborne ? 0 : distance);
  }

  private turnLegs({ yaw }: Facing, dt: number): void {
    const course = this.speed > 0.4 ? wrapAngle(yawOf(this.velocity.x, this.velocity.z) - yaw) : 0;
    // The two limits differ so that a sideways run does not flicker between forwards and backwards.
    this.backwards = Math.abs(course) > (this.backwards ? 1.7 : 2);
    const twist = this.backwards ? wrapAngle(course + Math.PI) : course;
    this.twist = damp(this.twist, clamp(twist, -maxTwist, maxTwist), 12, dt);
  }

  /** A step is a distance, which lengthens with speed. */
  private walk(distance: number): void {
    const stride = 0.6 + 0.19 * Math.min(this.speed, 10);
    const next = this.phase + ((this.backwards ? -distance : distance) / stride) * Math.PI;
    this.stepped = Math.floor(next / Math.PI) !== Math.floor(this.phase / Math.PI);
    this.phase = next % fullTurn;
  }
}
