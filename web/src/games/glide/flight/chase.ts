/** The camera behind a craft. It lags in a turn, so that the glider is seen to bank, and widens with speed. */
import { PerspectiveCamera, Vector3 } from "three";
import { Constant } from "../../../generated/glide";
import type { ViewOptions } from "../../../sdk";
import { damp, dampAngle, fitField, inverseLerp, lerp, smoothstep } from "../../../sdk/render";
import { farthest } from "../world/land";
import type { World } from "../world/world";
import type { Flier } from "./fleet";

const behind = 11;
const above = 3.9;
/** How far the view is tipped down from the line of flight, in radians. */
const tip = 0.15;
/** The view is wider than on foot. */
const widerBy = 2;

export class ChaseCamera {
  readonly camera = new PerspectiveCamera(70, 16 / 9, 1, farthest);
  private followed: Flier | undefined;
  private yaw = 0;
  private pitch = 0;
  private roll = 0;
  private haste = 0;
  private jolt = 0;
  private readonly offset = new Vector3();

  constructor(private readonly world: World) {
    this.camera.rotation.order = "YXZ";
    this.camera.position.set(0, 260, 640);
  }

  shake(strength: number): void {
    this.jolt = Math.max(this.jolt, strength);
  }

  /** The next frame starts straight behind its craft. */
  cut(): void {
    this.followed = undefined;
  }

  follow(flier: Flier, speed: number, dt: number, { fieldOfView, reducedMotion }: ViewOptions): void {
    const { camera, offset } = this;
    if (flier !== this.followed) this.yaw = flier.yaw;
    this.followed = flier;
    const motion = reducedMotion ? 0 : 1;
    this.yaw = dampAngle(this.yaw, flier.yaw, 7, dt);
    this.pitch = damp(this.pitch, 0.8 * flier.pitch, 6, dt);
    this.roll = damp(this.roll, -0.24 * flier.bank * motion, 4, dt);
    this.haste = damp(this.haste, inverseLerp(Constant.cruiseSpeed, Constant.topSpeed, speed) * motion, 4, dt);
    this.jolt = damp(this.jolt, 0, 5, dt);

    camera.rotation.set(this.pitch, this.yaw, 0);
    camera.position.copy(flier.at).add(offset.set(0, above, behind - 1.2 * this.haste).applyEuler(camera.rotation));
    camera.position.y = Math.max(camera.position.y, this.world.floorAt(camera.position) + 2);
    const time = this.world.air.seconds;
    const shaken = 0.025 * this.jolt * motion;
    camera.rotation.set(
      this.pitch - tip + shaken * Math.sin(43 * time),
      this.yaw + shaken * Math.sin(37 * time),
      this.roll,
    );
    camera.fov = fitField(fieldOfView + widerBy + 15 * this.haste, camera.aspect);
  }

  /** Lifts the camera from where `follow` has put it, to look down on the craft from a height. */
  hover(height: number, turn: number): void {
    const { camera } = this;
    const steep = smoothstep(Math.sqrt(height), 0, 22);
    camera.position.y += height;
    camera.rotation.x = lerp(camera.rotation.x, -1.45, steep);
    camera.rotation.y += turn * steep;
  }
}
