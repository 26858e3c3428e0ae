import type { Piece } from "../../../sdk/frame";
import type { Pass } from "../../../sdk/render/stage";

const lowest = 0.4;
const steepest = Math.PI / 2 - 0.01;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** A camera that the player flies, from where the view's own was. One without perspective only slides over the map. */
export class FreeCamera {
  /** What is held, each from -1 to 1. */
  readonly push = { right: 0, forward: 0, up: 0 };
  private readonly at = { x: 0, y: 0, z: 0 };
  private yaw = 0;
  private pitch = 0;
  private flat = false;
  private placed = false;
  /** How far from the middle it may go, in metres. */
  private readonly reach: number;
  private readonly speed: number;

  constructor(scenery: readonly Piece[]) {
    const solid = scenery.filter((piece) => piece.solid);
    const half = solid.reduce((most, { min, max }) => Math.max(most, -min[0], -min[2], max[0], max[2]), 20);
    this.reach = 2 * half + 40;
    // About a sprint in an arena, and a glider's speed over islands.
    this.speed = 1.5 * Math.sqrt(half);
  }

  /** The next `place` starts from the view's camera again. */
  park(): void {
    this.placed = false;
  }

  /** Turns by radians, to the left and upwards. */
  turn(left: number, up: number): void {
    if (this.flat) this.move(left, -up, 0, 1);
    else {
      this.yaw += left;
      this.pitch = clamp(this.pitch + up, -steepest, steepest);
    }
  }

  advance(dt: number): void {
    this.move(this.push.right, this.push.forward, this.push.up, dt);
  }

  /** Flies for so many seconds. Forward is the way that it looks. */
  move(right: number, forward: number, up: number, seconds: number): void {
    const { at, yaw, pitch, reach } = this;
    const metres = this.speed * seconds;
    const level = forward * Math.cos(pitch);
    at.x = clamp(at.x + (right * Math.cos(yaw) - level * Math.sin(yaw)) * metres, -reach, reach);
    at.z = clamp(at.z - (right * Math.sin(yaw) + level * Math.cos(yaw)) * metres, -reach, reach);
    if (!this.flat) at.y = clamp(at.y + (up + forward * Math.sin(pitch)) * metres, lowest, reach);
  }

  readonly place = (camera: Pass["camera"]): void => {
    if (!this.placed) this.takeOver(camera);
    camera.position.copy(this.at);
    if (!this.flat) camera.rotation.set(this.pitch, this.yaw, 0, "YXZ");
  };

  private takeOver(camera: Pass["camera"]): void {
    const { x, y } = camera.rotation.clone().reorder("YXZ");
    this.placed = true;
    this.flat = !("fov" in camera);
    Object.assign(this.at, { x: camera.position.x, y: camera.position.y, z: camera.position.z });
    this.yaw = this.flat ? 0 : y;
    this.pitch = this.flat ? 0 : x;
  }
}
