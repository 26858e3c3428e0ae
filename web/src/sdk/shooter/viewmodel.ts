/** The first-person weapon and hands. They are a render pass of their own, so they never clip into a wall. */
import { Color, Object3D, PerspectiveCamera, Scene, Vector3 } from "three";
import { BatchGroup } from "../render/batch-group";
import { Daylight, type Weather } from "../render/daylight";
import { clamp, damp, lerp, wrapAngle, zero } from "../render/easing";
import { Glow, Glows } from "../render/effects/glows";
import { halfHeight } from "../render/field-of-view";
import type { Posture } from "../render/figure/skeleton";
import type { FrameReader } from "../render/frame-reader";
import type { Pass } from "../render/stage";

/** Where the grip is from the eye, and how the weapon is turned there. */
export interface Hold {
  readonly at: Vector3;
  readonly turn: Vector3;
}

export function hold(x: number, y: number, z: number, pitch: number, yaw: number, roll: number): Hold {
  return { at: new Vector3(x, y, z), turn: new Vector3(pitch, yaw, roll) };
}

export const flashColor = new Color(0xfff3c4);
const flashSeconds = 0.05;

/** In each frame a game blends its holds, calls `settle`, and draws its weapon at `matrix`. */
export class Viewmodel<Reading extends FrameReader> implements Pass {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(52, 1, 0.02, 4);
  /** In the weapon's own space. */
  protected readonly muzzle = new Vector3();
  /** How far the weapon swings with the legs: 1 at a walk. */
  protected stride = zero;
  private readonly grip = new Object3D();
  /** From the weapon's space to the eye's. */
  protected readonly matrix = this.grip.matrix;
  /** What the game draws of the weapon and the hands. `settle` empties it. */
  protected readonly parts = new BatchGroup();
  private readonly daylight: Daylight;
  private readonly flash = new Glows(2);
  private readonly turn = new Vector3();
  private readonly spot = new Vector3();
  private readonly lag = { yaw: 0, pitch: 0 };
  private kick = zero;
  private flashLeft = zero;

  constructor(
    protected readonly eye: PerspectiveCamera,
    weather: Weather,
    protected readonly reading: Reading,
  ) {
    this.daylight = new Daylight(weather);
    this.daylight.sun.visible = this.daylight.fill.visible = false;
    this.scene.add(this.daylight, this.flash, this.parts);
  }

  /** Kicks and flashes, and gives the point in the world that the muzzle seems to be at. */
  fire(muzzleInWorld: Vector3, kick = 1): Vector3 {
    this.kick = kick;
    this.flashLeft = flashSeconds;
    const widen = halfHeight(this.eye.fov) / halfHeight(this.camera.fov);
    muzzleInWorld.copy(this.muzzle).applyMatrix4(this.matrix);
    return muzzleInWorld.multiply(this.spot.set(widen, widen, 1)).applyMatrix4(this.eye.matrixWorld);
  }

  protected blend({ at, turn }: Hold, share: number): void {
    this.grip.position.lerp(at, share);
    this.turn.lerp(turn, share);
  }

  /** Reduced motion leaves out the motion that the player did not make. */
  protected settle(body: Posture, sighted: number, dt: number): void {
    this.parts.begin();
    // A narrow window would lose the weapon off its side.
    const room = Math.min(1, this.camera.aspect / 1.3);
    this.grip.position.x *= room;
    this.camera.fov = lerp(78, 52, room);
    this.addMotion(body, (this.reading.reducedMotion ? 0 : 1) * (1 - 0.9 * sighted), dt);
    this.addKick(1 - 0.75 * sighted, dt);
    this.grip.rotation.set(this.turn.x, this.turn.y, this.turn.z, "YXZ");
    this.grip.updateMatrix();
    this.daylight.quaternion.copy(this.eye.quaternion).invert();
  }

  protected drawFlash(halo: Readonly<Color>, size: number, dt: number): void {
    this.flash.begin();
    if (this.flashLeft <= 0) return;
    this.flashLeft -= dt;
    this.spot.copy(this.muzzle).applyMatrix4(this.matrix).z -= 0.04;
    this.flash.shine(Glow.halo, this.spot, 0.5 * size, halo, 0.9);
    this.flash.shine(Glow.star, this.spot, 0.24 * size, flashColor, 0.95, Math.random() * Math.PI);
  }

  /** The weapon swings with the stride, and trails a turn of the head. */
  private addMotion({ gait, seconds }: Posture, amount: number, dt: number): void {
    const { lag, grip } = this;
    const { x: pitch, y: yaw } = this.eye.rotation;
    const yawLag = damp(clamp(wrapAngle(lag.yaw - yaw), -0.3, 0.3), 0, 14, dt);
    const pitchLag = damp(clamp(lag.pitch - pitch, -0.3, 0.3), 0, 14, dt);
    lag.yaw = yaw + yawLag;
    lag.pitch = pitch + pitchLag;
    const swing = this.stride * (1 - gait.air);
    const dip = Math.cos(2 * gait.phase) * 0.005 * swing + Math.sin(seconds * 1.8) * 0.002;
    grip.position.x += (Math.sin(gait.phase) * 0.009 * swing - yawLag * 0.08) * amount;
    grip.position.y += (dip + pitchLag * 0.06 + gait.air * 0.018 - gait.crouch * 0.05) * amount;
    this.turn.x += pitchLag * 0.25 * amount;
    this.turn.y += yawLag * 0.25 * amount;
    this.turn.z += (yawLag * 0.3 + gait.twist * 0.03) * amount;
  }

  private addKick(lift: number, dt: number): void {
    this.grip.position.z += this.kick * 0.035 * lerp(0.6, 1, lift);
    this.turn.x += this.kick * 0.045 * lift;
    this.kick = damp(this.kick, 0, 20, dt);
  }
}
