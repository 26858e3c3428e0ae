/** The camera of a player who is in the match. */
import type { PerspectiveCamera } from "three";
import type { ViewOptions } from "../game";
import { clamp, damp, lerp, smoothstep, zero } from "../render/easing";
import { fitField } from "../render/field-of-view";
import type { Figure } from "../render/figure/figure";

/** The degrees that a sprint widens the view by. */
const sprintGain = 5;
const fallenHeight = 0.3;
const fallSeconds = 0.5;
/** A rise on the ground that is faster than this, in metres a second, is a step up and not a slope. */
const steepestClimb = 8;

/** A game sets the public fields in each frame, and then calls `follow`. */
export class FirstPersonCamera {
  /** Above the feet. */
  height = 0;
  /** From the hip to the sights, 0 to 1, and what the sights magnify by. */
  sighted = zero;
  magnification = 1;
  /** From a walk to a sprint, 0 to 1. */
  haste = zero;
  /** A steady roll, in radians. */
  lean = zero;
  private rush = zero;
  private jolt = zero;
  private climb = zero;
  private lastHeight = zero;
  private body: Figure | undefined;
  private generation = -1;
  private yaw = zero;
  private pitch = zero;

  constructor(private readonly camera: PerspectiveCamera) {}

  /** Turning slows through the sights by as much as they magnify. */
  get lookScale(): number {
    return lerp(1, 1 / this.magnification, this.sighted);
  }

  /** Rolls the view for a moment. A roll leaves the crosshair on its mark, where a kick in pitch would not. */
  shake(radians: number): void {
    this.jolt = radians;
  }

  follow(body: Figure, aim: { readonly yaw: number; readonly pitch: number }, options: ViewOptions, dt: number): void {
    const { camera } = this;
    const motion = options.reducedMotion ? 0 : 1;
    const fallen = smoothstep(body.downFor, 0, motion ? fallSeconds : 0.001);
    if (body.downFor === 0 || body !== this.body) {
      this.body = body;
      this.yaw = aim.yaw;
      this.pitch = aim.pitch;
    }
    this.rush = damp(this.rush, this.haste, 7, dt);
    this.jolt = damp(this.jolt, 0, 10, dt);
    this.smoothSteps(body, dt);

    camera.position.copy(body.feet);
    camera.position.y += lerp(this.height + this.climb - body.gait.crouch * 0.12 * motion, fallenHeight, fallen);
    camera.rotation.set(this.pitch, this.yaw, (this.jolt + this.lean + fallen * 1.15) * motion, "YXZ");
    const open = options.fieldOfView + sprintGain * this.rush * motion * (1 - this.sighted);
    camera.fov = fitField(open, camera.aspect, 1 / this.lookScale);
  }

  /** On a slope the eye stays exactly where shots leave from. Only a sudden step is smoothed. */
  private smoothSteps(body: Figure, dt: number): void {
    const rise = body.feet.y - this.lastHeight;
    const stepped = body.gait.air < 0.05 && Math.abs(rise) > steepestClimb * dt && body.generation === this.generation;
    this.climb = damp(clamp(this.climb - (stepped ? rise : 0), -0.4, 0.4), 0, 20, dt);
    this.lastHeight = body.feet.y;
    this.generation = body.generation;
  }
}
