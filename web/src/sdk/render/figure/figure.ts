/** What the page remembers of a figure from one frame to the next. */
import { Vector3, type Vector3Like } from "three";
import { damp, zero } from "../easing";
import { Posture } from "./skeleton";

const fallSeconds = 0.45;

export class Figure extends Posture {
  generation = -1;
  /** Seconds spent down, or 0 while standing. */
  downFor = zero;
  /** Fades from 1 after a hit. */
  flinch = zero;
  /** Under its feet, at the height that it last stood at. */
  readonly ground = new Vector3();
  readonly muzzle = new Vector3();

  /** Starts afresh, as after a spawn. */
  protected renew(generation: number, walked: Vector3Like): void {
    this.generation = generation;
    this.downFor = this.flinch = this.kick = 0;
    this.gait.reset(walked);
  }

  /** Moves on by a frame. `walked` is where the feet are on whatever carries them. */
  protected pass(walked: Vector3Like, airborne: boolean, down: boolean, dt: number): void {
    const { feet } = this;
    this.gait.advance(walked, this, airborne, dt);
    this.ground.set(feet.x, airborne ? Math.min(this.ground.y, feet.y) : feet.y, feet.z);
    this.seconds += dt;
    this.downFor = down ? this.downFor + dt : 0;
    this.kick = damp(this.kick, 0, 16, dt);
    this.flinch = damp(this.flinch, 0, 12, dt);
    const falling = this.downFor / fallSeconds;
    // It topples ever faster, and bounces once.
    this.fall =
      falling < 1 ? falling * (0.35 + 0.65 * falling) : 1 - 0.07 * Math.sin(Math.min(Math.PI, (falling - 1) * 6));
  }
}
