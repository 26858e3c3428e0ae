/** The joints of the one figure, posed from its state. It stands on the origin and faces -Z. */
import { Euler, Matrix4, Quaternion, Vector3 } from "three";
import { lerp, smoothstep, zero } from "../easing";
import { Gait } from "./gait";
import { Limb } from "./limb";

/** The origin of each joint is its pivot. Limbs hang along -Y; a weapon points along -Z from its grip. */
export const Joint = {
  hips: 0,
  chest: 1,
  head: 2,
  weapon: 3,
  thigh: 4,
  shin: 6,
  upperArm: 8,
  forearm: 10,
} as const;

/** A limb's joint is the left one, and the next is the right. */
export const jointCount = 12;

export const lengths = { thigh: 0.33, shin: 0.39, torso: 0.54, upperArm: 0.25, forearm: 0.28 } as const;

/** All that decides a figure's pose. Blends run from 0 to 1. */
export class Posture {
  readonly feet = new Vector3();
  readonly gait = new Gait();
  yaw = zero;
  pitch = zero;
  /** From a weapon carried low to one that is aimed. */
  aim = zero;
  kick = zero;
  /** The left hand leaves the weapon to load it. */
  loading = zero;
  /** Where the left hand holds the weapon, along its Z. */
  foregrip = -0.2;
  /** The progress of a throw or a stab with the left hand, or 0. */
  swing = zero;
  /** How far the knees bend in a crouch, in radians. */
  duck = zero;
  slide = zero;
  /** From upright to flat on the ground, with the head towards `fallYaw`. */
  fall = zero;
  fallYaw = zero;
  scale = 1;
  /** Drives breathing. */
  seconds = zero;
}

export class Skeleton {
  /** From the figure's space to the world. */
  readonly root = new Matrix4();
  private readonly joints = Array.from({ length: jointCount }, () => new Matrix4());
  private readonly spare = new Matrix4();
  protected readonly turn = new Euler(0, 0, 0, "YXZ");
  protected readonly shift = new Vector3();
  private readonly tip = new Quaternion();
  private readonly neck = new Vector3();
  private readonly arm = new Limb(lengths.upperArm, lengths.forearm);
  private readonly shoulder = this.arm.base;
  private readonly hand = this.arm.tip;
  private readonly grip = new Vector3();
  private readonly bend = new Vector3();
  private readonly x = new Vector3();
  /** In the pose being made: how far the legs swing, and how far the knees bend. */
  private stride = zero;
  private squat = zero;

  /** From a joint's space to the figure's. */
  joint(index: number): Matrix4 {
    return this.joints[index] ?? this.root;
  }

  pose(posture: Posture, armed: boolean): void {
    const { gait, fall, duck, slide } = posture;
    const swing = smoothstep(gait.speed, 0.1, 2) * (0.42 + 0.055 * Math.min(gait.speed, 9));
    this.stride = swing * (1 - gait.air) * (1 - fall) * (1 - slide) * (1 - 0.35 * duck);
    this.squat = Math.max(gait.crouch * 0.9, duck) * (1 - slide);
    this.placeRoot(posture);
    this.poseTrunk(posture, armed);
    this.poseWeapon(posture);
    for (let limb = 0; limb < 2; limb++) {
      this.poseLeg(posture, limb);
      this.poseArm(posture, limb, armed);
    }
  }

  private placeRoot(posture: Posture): void {
    const { feet, fall, scale } = posture;
    this.turnRoot(posture).scale(this.x.setScalar(scale));
    this.x.copy(feet).y += 0.24 * fall * scale;
    this.root.setPosition(this.x);
  }

  /** Faces the figure its way, at the origin. One turn about one axis tips it, as two would overshoot on the diagonals. */
  protected turnRoot({ yaw, fall, fallYaw }: Posture): Matrix4 {
    const { root, turn, x } = this;
    turn.y = yaw;
    root.makeRotationFromEuler(turn);
    turn.y = 0;
    if (fall === 0) return root;
    x.set(-Math.cos(fallYaw), 0, Math.sin(fallYaw));
    return root.premultiply(this.spare.makeRotationFromQuaternion(this.tip.setFromAxisAngle(x, (fall * Math.PI) / 2)));
  }

  private poseTrunk({ gait, pitch, aim, kick, fall, seconds, slide, swing }: Posture, armed: boolean): void {
    const { shift, turn, stride } = this;
    const upright = 1 - fall;
    const look = pitch * upright;
    const bounce = stride * (0.07 * Math.abs(Math.cos(gait.phase)) - 0.06);
    const height = (lengths.thigh + lengths.shin) * Math.cos(this.squat) * (1 - slide) + bounce + slide * 0.25;
    const lean = stride * (0.3 - 0.2 * aim) + this.squat * 0.3 - look * 0.25 - kick * 0.05 - slide * 0.45;
    const sway = Math.sin(gait.phase) * stride * (armed ? 0.08 : 0.3) - 0.5 * Math.sin(swing * 2 * Math.PI);
    // The hips go back by as much as the chest leans forward, which keeps the head over the feet.
    const back = (this.squat * 0.1 - slide * 0.09) * upright;
    shift.y = height;
    shift.z = back;
    turn.y = gait.twist * upright * (1 - slide);
    this.hang(Joint.hips, -1);
    shift.y = height + Math.sin(seconds * 2.2) * 0.006 * upright;
    shift.z = back;
    turn.x = -lean;
    turn.y = ((armed ? -0.4 * aim : 0) + gait.twist * 0.15) * upright + sway;
    // The chest turns about its own spine, which leaves the head where its hit box is.
    turn.order = "XYZ";
    this.hang(Joint.chest, -1);
    shift.copy(this.neck.set(0, lengths.torso, 0).applyMatrix4(this.joint(Joint.chest)));
    turn.x = look * 0.6 - lean * 0.2;
    this.hang(Joint.head, -1);
  }

  /** The weapon swings about the neck, so that it stays at the shoulder at any pitch. */
  private poseWeapon({ pitch, aim, kick, fall, swing }: Posture): void {
    const { shift, turn } = this;
    const raised = aim * (1 - fall) * (1 - 0.6 * Math.sin(swing * Math.PI));
    shift.copy(this.neck).y -= 0.08;
    turn.x = pitch * (1 - fall) * raised;
    this.hang(Joint.weapon, -1);
    shift.x = 0.13;
    shift.y = -0.27 + 0.18 * raised;
    shift.z = -0.22 - 0.08 * raised + kick * 0.05;
    turn.x = -0.35 * (1 - raised) + kick * 0.1;
    turn.y = 0.95 * (1 - raised);
    this.hang(Joint.weapon, Joint.weapon);
  }

  /** In a slide the left leg reaches ahead and the right folds under. */
  private poseLeg({ gait, fall, slide }: Posture, limb: number): void {
    const { shift, turn, stride, squat } = this;
    const side = limb * 2 - 1;
    const cycle = gait.phase + limb * Math.PI;
    const tuck = gait.air * (1 - fall) * (1 - slide);
    shift.x = side * 0.105;
    turn.x = (Math.sin(cycle) + 0.2) * stride + squat * 1.1 + tuck * (0.45 - side * 0.5) + slide * (1.5 + limb * 0.5);
    turn.z = side * (0.03 + 0.07 * fall + 0.12 * squat + 0.15 * slide);
    this.hang(Joint.thigh + limb, Joint.hips);
    shift.y = -lengths.thigh;
    turn.x = -(0.25 + 1.5 * Math.max(0, Math.cos(cycle + 0.5))) * stride - squat * 2.05 - tuck * 1.1;
    turn.x -= slide * (0.15 + limb * 1.15);
    this.hang(Joint.shin + limb, Joint.thigh + limb);
  }

  private poseArm(posture: Posture, limb: number, armed: boolean): void {
    const { stride } = this;
    const { gait, fall, loading, seconds } = posture;
    const side = limb * 2 - 1;
    const chest = this.joint(Joint.chest);
    const swing = Math.sin(gait.phase + limb * Math.PI) * stride;
    const flung = Math.max(gait.air * 0.75, fall);
    this.shoulder.set(side * 0.235, lengths.torso - 0.09, 0).applyMatrix4(chest);
    this.hand.set(side * 0.29, -0.06 + stride * 0.2 - Math.min(0, swing) * 0.12, swing * 0.3 - 0.04 - stride * 0.08);
    this.hand.lerp(this.grip.set(side * lerp(0.55, 0.27, fall), 0.88, -0.05), flung).applyMatrix4(chest);
    if (armed) {
      this.grip.set(0, -0.03, limb === 0 ? posture.foregrip : 0);
      if (limb === 0) this.grip.lerp(this.bend.set(0, 0.27 + 0.04 * Math.sin(seconds * 16), -0.05), loading);
      this.hand.lerp(this.grip.applyMatrix4(this.joint(Joint.weapon)), limb === 0 ? 1 - fall : 1);
    }
    if (limb === 0 && posture.swing > 0) this.swingHand(posture);
    // The elbow points down, out and back.
    this.arm.pole.set(side * 0.45, -0.7, 0.6);
    this.arm.pose(this.joint(Joint.upperArm + limb), this.joint(Joint.forearm + limb));
  }

  /** Up behind the shoulder, then out to arm's length in front. */
  private swingHand({ swing }: Posture): void {
    const out = smoothstep(swing, 0.25, 0.6);
    this.grip.set(-0.1 + 0.2 * out, 0.32 - 0.3 * out, 0.15 - 0.65 * out).add(this.shoulder);
    this.hand.lerp(this.grip, smoothstep(swing, 0, 0.15) - smoothstep(swing, 0.75, 1));
  }

  /**
   * Places a joint by `shift` and `turn`, in the space of its parent or of the figure if that is -1, and clears both.
   * As arguments, their six numbers would each be boxed on the heap.
   */
  protected hang(joint: number, parent: number): void {
    this.spare.makeRotationFromEuler(this.turn).setPosition(this.shift);
    if (parent >= 0) this.spare.premultiply(this.joint(parent));
    this.joint(joint).copy(this.spare);
    this.shift.setScalar(0);
    this.turn.set(0, 0, 0, "YXZ");
  }
}
