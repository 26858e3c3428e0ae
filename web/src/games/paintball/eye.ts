/** The camera of a player who is in the match. */
import type { PerspectiveCamera } from "three";
import type { Controls } from "../../core/types";
import { Constant, Hud } from "../../generated/paintball";
import { clamp, damp, lerp, smoothstep } from "../../render/easing";
import type { Actor } from "./actors";
import type { Reading } from "./reading";

const fieldOfView = { open: 72, sights: 46, sprintGain: 5 };
const fallenHeight = 0.3;
const fallSeconds = 0.5;
/** A rise on the ground that is faster than this, in metres a second, is a step up and not a slope. */
const steepestClimb = 8;

export class Eye {
  /** From the hip to the sights, 0 to 1. */
  sighted = 0;
  private rush = 0;
  private jolt = 0;
  private climb = 0;
  private lastHeight = 0;
  private generation = -1;
  private yaw = 0;
  private pitch = 0;

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly reading: Reading,
  ) {}

  /** Turning slows through the sights by as much as they magnify. */
  get lookScale(): number {
    return lerp(1, fieldOfView.sights / fieldOfView.open, this.sighted);
  }

  /** Rolls the view for a moment. A roll leaves the crosshair on its mark, where a kick in pitch would not. */
  shake(radians: number): void {
    this.jolt = radians;
  }

  /** `calm` leaves out all motion that the player did not make. */
  follow(body: Actor, controls: Readonly<Controls>, dt: number, calm: boolean): void {
    const { camera, reading } = this;
    const fallen = smoothstep(body.downFor, 0, calm ? 0.001 : fallSeconds);
    if (body.downFor === 0) {
      this.yaw = controls.yaw;
      this.pitch = controls.pitch;
    }
    this.sighted = damp(this.sighted, reading.own(Hud.sights), 18, dt);
    this.rush = damp(this.rush, smoothstep(reading.own(Hud.speed), Constant.WalkSpeed, Constant.SprintSpeed), 7, dt);
    this.jolt = damp(this.jolt, 0, 10, dt);
    this.smoothSteps(body, dt);

    const motion = calm ? 0 : 1;
    camera.position.copy(body.feet);
    camera.position.y += lerp(Constant.EyeHeight + this.climb - body.gait.crouch * 0.12 * motion, fallenHeight, fallen);
    camera.rotation.set(this.pitch, this.yaw, (this.jolt + fallen * 1.15) * motion, "YXZ");
    camera.fov = lerp(fieldOfView.open + fieldOfView.sprintGain * this.rush * motion, fieldOfView.sights, this.sighted);
  }

  /** On a slope the eye stays exactly where shots leave from. Only a sudden step is smoothed. */
  private smoothSteps(body: Actor, dt: number): void {
    const rise = body.feet.y - this.lastHeight;
    const stepped = body.gait.air < 0.05 && Math.abs(rise) > steepestClimb * dt && body.generation === this.generation;
    this.climb = damp(clamp(this.climb - (stepped ? rise : 0), -0.4, 0.4), 0, 20, dt);
    this.lastHeight = body.feet.y;
    this.generation = body.generation;
  }
}
