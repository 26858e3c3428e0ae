/** The rovers: hulls, wheels, lights, dust, lasers, and the crews in their seats. */
import { Color, Euler, Matrix4, Object3D, Quaternion, Vector3 } from "three";
import { Chassis, Constant, Player, Rover, Shot } from "../../../generated/flags";
import type { Frame, Records } from "../../../sdk";
import { BatchGroup, Glow, smoothstep } from "../../../sdk/render";
import type { Reading } from "../reading";
import type { Runner } from "../runners/runner";
import { shotLight } from "../weapons/weapons";
import type { World } from "../world";
import { fittings, hullShape, springShape, wheelShape } from "./buggy";
import type { Ground } from "./ground";
import { colors } from "./palette";
import { printLength, Tracks } from "./tracks";
import { Vehicle } from "./vehicle";

const up = Object3D.DEFAULT_UP;
const [dust, lamp, amber] = [new Color(0xc4c2c6), new Color(colors.lamp), new Color(colors.amber)];
const spray = { count: 3, size: 0.1, reach: 0.8, rise: 0.4, life: 0.45 };
const plume = { count: 2, size: 0.25, reach: 1.4, rise: 0.9, life: 0.9 };
const splash = { count: 14, size: 0.34, reach: 3, rise: 0.6, life: 1 };

export class Fleet extends BatchGroup {
  readonly vehicles: readonly Vehicle[];
  private readonly hulls = this.batch(hullShape(), Constant.MaxRovers, "casts");
  private readonly wheels = this.batch(wheelShape(), Constant.RoverWheels * Constant.MaxRovers, "casts");
  private readonly springs = this.batch(springShape(), Constant.RoverWheels * Constant.MaxRovers, "receives");
  private readonly tracks: Tracks;
  private readonly placing = new Matrix4();
  private readonly spin = new Euler(0, 0, 0, "YXZ");
  private readonly unturn = new Quaternion();
  private readonly point = new Vector3();
  private readonly way = new Vector3();

  constructor(
    private readonly world: World,
    private readonly reading: Reading,
    private readonly ground: Ground,
  ) {
    super();
    this.vehicles = Array.from({ length: Constant.MaxRovers }, () => new Vehicle(reading));
    this.tracks = new Tracks(ground.heightfield);
    this.add(this.tracks);
  }

  /** Reads a frame's rovers. */
  follow(poses: Records, dt: number): void {
    for (const { records } of this.vehicles) records.rover = records.chassis = -1;
    for (let i = 0; i < poses.count; i++) {
      const records = this.vehicles[poses.slot(i)]?.records;
      if (records && poses.kind(i) === Rover.kind) records.rover = i;
      if (records && poses.kind(i) === Chassis.kind) records.chassis = i;
    }
    for (const vehicle of this.vehicles) if (vehicle.present) vehicle.follow(poses, dt);
  }

  /** The rover that a runner sits in. */
  under(runner: Runner | undefined): Vehicle | undefined {
    if (!runner?.seated) return undefined;
    const vehicle = this.vehicles[runner.body(Player.rover)];
    return vehicle?.present ? vehicle : undefined;
  }

  draw({ cues }: Frame, dt: number): void {
    const { seconds } = this.world;
    const emitting = Math.floor(seconds * 24) !== Math.floor((seconds - dt) * 24);
    this.begin();
    for (let slot = 0; slot < Constant.MaxRovers; slot++) {
      const vehicle = this.vehicles[slot];
      if (!vehicle?.present) continue;
      this.hulls.put(vehicle.matrix, this.reading.tint(vehicle.team));
      for (let wheel = 0; wheel < Constant.RoverWheels; wheel++) this.drawWheel(vehicle, wheel);
      this.drawLights(vehicle, slot);
      this.leaveTracks(vehicle);
      if (vehicle.landed) this.world.puffs.blow(vehicle.at, up, dust, splash);
      if (emitting && this.world.shows(vehicle.at)) this.raiseDust(vehicle);
    }
    for (const runner of this.reading.runners) if (runner.present) this.seat(runner);
    for (let cue = 0; cue < cues.count; cue++) {
      if (cues.kind(cue) !== Shot.kind || cues.get(cue, Shot.weapon) !== Constant.WeaponLasers) continue;
      this.flashGun(this.under(this.reading.runner(cues.get(cue, Shot.player))));
    }
  }

  /** The core has put the runner on the seat of the rover as it is drawn, so the two cannot shake apart. */
  private seat(runner: Runner): void {
    const vehicle = this.under(runner);
    if (!vehicle) return;
    runner.tilt.multiplyQuaternions(vehicle.turn, this.unturn.setFromAxisAngle(up, -vehicle.attitude.y));
    if (runner.move === Constant.MoveDrive) runner.yaw = vehicle.attitude.y;
  }

  private drawWheel(vehicle: Vehicle, wheel: number): void {
    const { placing, point: hub, way: mount } = this;
    const side = wheel % 2 ? 1 : -1;
    const z = wheel < 2 ? -Constant.RoverAxle : Constant.RoverAxle;
    hub.set(side * Constant.RoverTrack, Constant.RoverWheelRadius + vehicle.chassis(Chassis.frontLeft + wheel), z);
    placing.makeRotationFromEuler(this.spin.set(-vehicle.rolled, wheel < 2 ? vehicle.steering : 0, 0));
    this.wheels.put(placing.setPosition(hub).premultiply(vehicle.matrix));
    mount.set(side * 0.45, 0.75, z);
    placing.identity().lookAt(mount, hub, up).setPosition(mount);
    this.springs.put(placing.scale(hub.set(1, 1, hub.distanceTo(mount))).premultiply(vehicle.matrix));
  }

  private drawLights(vehicle: Vehicle, slot: number): void {
    const { point, way } = this;
    const { glows } = this.world.effects;
    const { at, lights } = vehicle;
    way.set(0, 0, -1).applyQuaternion(vehicle.turn);
    this.ground.regolith.rovers[slot]?.set(at.x, at.y, at.z, 0.8);
    this.ground.regolith.beams[slot]?.set(way.x, way.y, way.z, lights);
    if (lights < 0.02) return;
    const head = point.subVectors(this.world.camera.position, at).normalize().dot(way);
    for (let side = -1; side <= 1; side += 2) {
      glows.shine(
        Glow.halo,
        vehicle.locate(fittings.headlight, side, point),
        1.8,
        lamp,
        lights * smoothstep(head, 0, 0.8),
      );
      glows.shine(Glow.halo, vehicle.locate(fittings.tailLight, side, point), 0.6, amber, lights * 0.7);
    }
  }

  private underRearWheel(vehicle: Vehicle, side: number): Vector3 {
    return this.point.set(side * Constant.RoverTrack, 0, Constant.RoverAxle).applyMatrix4(vehicle.matrix);
  }

  private leaveTracks(vehicle: Vehicle): void {
    const { at, printed } = vehicle;
    const way = this.way.subVectors(at, printed).setY(0);
    let behind = way.length();
    if (vehicle.flight > 0 || behind > 8 || !this.reading.live) {
      printed.copy(at);
      return;
    }
    way.normalize();
    for (; behind > printLength; behind -= printLength) {
      printed.addScaledVector(way, printLength);
      for (let side = -1; side <= 1; side += 2) {
        this.tracks.print(this.underRearWheel(vehicle, side).addScaledVector(way, printLength - behind), way);
      }
    }
  }

  private raiseDust(vehicle: Vehicle): void {
    if (vehicle.flight > 0 || vehicle.speed < 3) return;
    const billow = Math.abs(vehicle.chassis(Chassis.skid)) > 4 ? plume : spray;
    // The wheels throw it up, and some way after the rover.
    const thrown = this.way.set(vehicle.chassis(Chassis.vx) * 0.2, 1.4, vehicle.chassis(Chassis.vz) * 0.2);
    for (let side = -1; side <= 1; side += 2) {
      this.world.puffs.blow(this.underRearWheel(vehicle, side), thrown, dust, billow);
    }
  }

  private flashGun(vehicle: Vehicle | undefined): void {
    if (!vehicle) return;
    vehicle.gun = -vehicle.gun;
    const muzzle = vehicle.locate(fittings.muzzle, vehicle.gun, this.point);
    this.world.effects.flash(Glow.star, muzzle, shotLight(Constant.WeaponLasers), 0.7, 0.05);
  }
}
