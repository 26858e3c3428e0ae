/** What the page remembers of a rover from one frame to the next. */
import { Euler, Matrix4, Quaternion, Vector3 } from "three";
import { Chassis, Constant, Rover } from "../../../generated/flags";
import type { Point, Records } from "../../../sdk";
import { clamp, damp, readPoint, wrapAngle } from "../../../sdk/render";
import type { Reading } from "../reading";

const unscaled = new Vector3(1, 1, 1);

export class Vehicle {
  /** Where this frame's poses tell of it, or -1. */
  readonly records = { rover: -1, chassis: -1 };
  readonly at = new Vector3();
  readonly attitude = new Euler(0, 0, 0, "YXZ");
  readonly turn = new Quaternion();
  readonly matrix = new Matrix4();
  /** How far the wheels have rolled, and how far the front ones are turned, in radians. */
  rolled = 0;
  steering = 0;
  /** The headlights, from 0 to 1. */
  lights = 0;
  /** Seconds with no wheel on the ground. */
  flight = 0;
  /** Whether a flight has ended in this frame. */
  landed = false;
  /** The side of the laser that fired last: -1 for the left. */
  gun = 1;
  /** Where it last left a print. */
  readonly printed = new Vector3();

  constructor(private readonly reading: Reading) {}

  get present(): boolean {
    return this.records.rover >= 0 && this.records.chassis >= 0;
  }

  get driver(): number {
    return this.rover(Rover.driver);
  }

  get passenger(): number {
    return this.rover(Rover.passenger);
  }

  /** Over the ground, in metres a second. */
  get speed(): number {
    return Math.sqrt(this.chassis(Chassis.vx) ** 2 + this.chassis(Chassis.vz) ** 2);
  }

  /** It wears the colour of its crew, or else of its bay. */
  get team(): number {
    return this.reading.runner(Math.max(this.driver, this.passenger))?.team ?? this.rover(Rover.team);
  }

  rover(field: number): number {
    return this.reading.get(this.records.rover, field);
  }

  chassis(field: number): number {
    return this.reading.get(this.records.chassis, field);
  }

  /** Where a right-hand fitting is in the world, or at a `side` of -1 its twin. */
  locate(fitting: Point, side: number, into: Vector3): Vector3 {
    return into.set(side * fitting[0], fitting[1], fitting[2]).applyMatrix4(this.matrix);
  }

  follow(poses: Records, dt: number): void {
    const yawed = wrapAngle(this.rover(Rover.yaw) - this.attitude.y);
    const ahead = this.chassis(Chassis.speed);
    const flying = this.chassis(Chassis.touching) === 0;
    readPoint(poses, this.records.rover, this.at);
    this.attitude.set(this.rover(Rover.pitch), this.rover(Rover.yaw), this.rover(Rover.roll));
    this.matrix.compose(this.at, this.turn.setFromEuler(this.attitude), unscaled);
    this.rolled = wrapAngle(this.rolled + (ahead * dt) / Constant.RoverWheelRadius);
    if (dt > 0)
      this.steering = damp(this.steering, clamp((yawed / dt) * (ahead < 0 ? -0.35 : 0.35), -0.5, 0.5), 10, dt);
    this.lights = damp(this.lights, this.driver >= 0 ? 1 : 0, 8, dt);
    this.landed = !flying && this.flight > 0.4;
    this.flight = flying ? this.flight + dt : 0;
  }
}
