/** The driver's camera. It stays on the line of aim, so the lasers cross under the crosshair. */
import { Vector3 } from "three";
import { Constant } from "../../../generated/flags";
import type { Controls, ViewOptions } from "../../../sdk";
import { damp, fitField, type Heightfield } from "../../../sdk/render";
import type { World } from "../world";
import type { Vehicle } from "./vehicle";

/** In metres: how far it stands back, and how far it keeps from walls and the ground. */
const [standOff, clearance] = [6, 0.35];
/** The degrees that top speed widens the view by. */
const speedGain = 9;

export class ChaseCamera {
  private distance = 0;
  private rush = 0;
  private readonly pivot = new Vector3();
  private readonly back = new Vector3();
  private readonly probe = new Vector3();

  constructor(
    private readonly world: World,
    private readonly heightfield: Heightfield,
  ) {}

  /** The next drive begins by drawing back from the seat. */
  rest(): void {
    this.distance = this.rush = 0;
  }

  follow(vehicle: Vehicle, controls: Readonly<Controls>, options: ViewOptions, dt: number): void {
    const { camera } = this.world;
    this.rush = options.reducedMotion ? 0 : damp(this.rush, vehicle.speed / Constant.RoverTopSpeed, 3, dt);
    camera.rotation.set(controls.pitch, controls.yaw, 0, "YXZ");
    camera.fov = fitField(options.fieldOfView + speedGain * this.rush, camera.aspect);
    this.pivot.copy(vehicle.at).y += Constant.RoverPivot;
    this.back.set(0, 0, 1).applyQuaternion(camera.quaternion);
    const room = this.room();
    this.distance = options.reducedMotion ? room : Math.min(room, damp(this.distance, room, 6, dt));
    camera.position.copy(this.behind(this.distance));
  }

  private behind(distance: number): Vector3 {
    return this.probe.copy(this.pivot).addScaledVector(this.back, distance);
  }

  private room(): number {
    const reach = this.world.sightlines.reach(this.pivot, this.behind(standOff + clearance)) - clearance;
    for (let distance = 0; distance < reach; distance += 0.05) {
      const { x, y, z } = this.behind(distance);
      if (y < this.heightfield.heightAt(x, z) + clearance) return distance;
    }
    return Math.max(0, reach);
  }
}
