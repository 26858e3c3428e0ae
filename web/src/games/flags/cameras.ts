/** Where the camera is: in the player's head, or behind a runner for a player who is down or only watches. */
import { Vector3 } from "three";
import { Constant, Figure as Motion, View } from "../../generated/flags";
import type { Controls, ViewOptions } from "../../sdk";
import { damp, dampAngle, FollowCamera, type FollowRig, fitField, smoothstep } from "../../sdk/render";
import { FirstPersonCamera } from "../../sdk/shooter";
import type { Reading } from "./reading";
import type { Runner } from "./runners/runner";
import type { World } from "./world";

/** Radians of roll. */
const [wallLean, slideLean] = [0.2, 0.05];
const chaseDistance = 5;
const watchRig: FollowRig = { distance: 5.5, turnRate: 2, overview: [0, 45, 60] };

export class Cameras {
  readonly eye: FirstPersonCamera;
  readonly follower: FollowCamera;
  /** From a walk to a sprint, 0 to 1, and up to 2 in a dash. */
  rush = 0;
  private dip = 0;
  private dipTarget = 0;
  private subject: Runner | undefined;
  private yaw = 0;
  private distance = 0;
  private readonly focus = new Vector3();
  private readonly perch = new Vector3();

  constructor(
    private readonly world: World,
    private readonly reading: Reading,
  ) {
    this.eye = new FirstPersonCamera(world.camera);
    this.eye.height = Constant.StandingEye;
    this.follower = new FollowCamera(world.camera, world.sightlines, watchRig);
  }

  /** Dips the view on landing, further for a harder one. */
  land(fallSpeed: number): void {
    this.dipTarget = 0.55 * smoothstep(fallSpeed, 3, 18);
  }

  look(own: Runner, controls: Readonly<Controls>, options: ViewOptions, dt: number): void {
    const { eye } = this;
    const speed = own.motion(Motion.speed);
    const sprint = smoothstep(speed, Constant.WalkSpeed * 1.05, Constant.SprintSpeed);
    this.rush = damp(this.rush, sprint + smoothstep(speed, Constant.SprintSpeed, Constant.DashSpeed), 10, dt);
    this.dipTarget = options.reducedMotion ? 0 : damp(this.dipTarget, 0, 9, dt);
    this.dip = damp(this.dip, this.dipTarget, 28, dt);
    const floored = own.move === Constant.MoveFloored;
    const lean = own.motion(Motion.wallSide) * wallLean + (own.move === Constant.MoveSlide ? slideLean : 0);
    eye.height = damp(eye.height, this.reading.view(View.eyeHeight), 16, dt);
    eye.lean = damp(eye.lean, floored ? 0.45 : lean, 9, dt);
    eye.haste = this.rush * 1.9;
    eye.follow(own, controls, options, dt);
    this.world.camera.position.y -= this.dip;
    this.subject = undefined;
  }

  /** Draws back from the player's fallen body, to look the way that the blow came from. */
  followFallen(own: Runner, options: ViewOptions, dt: number): void {
    this.rush = 0;
    if (this.subject !== own) this.cut(own, this.world.camera.rotation.y, options.reducedMotion ? chaseDistance : 0.5);
    this.chase(own, options.reducedMotion ? this.yaw : own.fallYaw + Math.PI, options, dt);
  }

  private cut(subject: Runner, yaw: number, distance: number): void {
    this.subject = subject;
    this.yaw = yaw;
    this.distance = distance;
    this.focus.copy(subject.feet).y += 1.4;
  }

  private chase(subject: Runner, yaw: number, options: ViewOptions, dt: number): void {
    const { focus, perch } = this;
    const { camera, sightlines } = this.world;
    perch.copy(subject.feet).y += subject.down ? 0.9 : 1.4;
    focus.lerp(perch, 1 - Math.exp(-9 * dt));
    this.yaw = dampAngle(this.yaw, yaw, 1.6, dt);
    perch.set(Math.sin(this.yaw), 0.32, Math.cos(this.yaw)).setLength(chaseDistance).add(focus);
    const room = Math.max(0.3, sightlines.reach(focus, perch) - 0.3);
    this.distance = Math.min(room, damp(this.distance, room, 5, dt));
    camera.position.lerpVectors(focus, perch, this.distance / chaseDistance);
    camera.rotation.set(-0.2, this.yaw, 0, "YXZ");
    camera.fov = fitField(options.fieldOfView * 0.9, camera.aspect);
  }
}
