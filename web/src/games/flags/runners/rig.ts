/** The shared figure's joints, posed from a stance, and taken apart when its runner is cut down. */
import { Matrix4, Vector3 } from "three";
import { Constant } from "../../../generated/flags";
import { fullTurn, Joint, jointCount, lengths, Skeleton, smoothstep } from "../../../sdk/render";
import { flipSeconds, takeStance } from "./moves";
import type { Runner } from "./runner";
import { Angle, Stance } from "./stance";

/** Brings the figure to the height of its hit box. */
const stature = new Vector3().setScalar(1.07);
/** From a forearm to what its fist holds. */
const inFist = new Matrix4().makeRotationX(-Math.PI / 2).setPosition(0, -lengths.forearm, 0);
const nothing = new Vector3();

const bits = (...joints: number[]) => joints.reduce((all, joint) => all | (1 << joint), 0);

/** Sets of joints, a bit for each. */
export const limbs: Readonly<Record<number, number>> = {
  [Constant.LimbHead]: bits(Joint.head),
  [Constant.LimbLeftArm]: bits(Joint.upperArm, Joint.forearm),
  [Constant.LimbRightArm]: bits(Joint.upperArm + 1, Joint.forearm + 1),
  [Constant.LimbLeftLeg]: bits(Joint.thigh, Joint.shin),
  [Constant.LimbRightLeg]: bits(Joint.thigh + 1, Joint.shin + 1),
};
export const chest = bits(Joint.chest);
export const legs = bits(Joint.hips, Joint.thigh, Joint.thigh + 1, Joint.shin, Joint.shin + 1);

export class RunnerRig extends Skeleton {
  private readonly target = new Stance();
  private readonly link = new Matrix4();

  /** Eases the runner's stance towards that of their move. */
  ease(runner: Runner, dt: number): void {
    takeStance(this.target, runner);
    runner.stance.approach(this.target, 1 - Math.exp(-24 * dt));
  }

  perform(runner: Runner): void {
    const { stance, feet, fall } = runner;
    const { shift, turn } = this;
    this.turnRoot(runner).scale(stature);
    if (runner.seated) this.root.premultiply(this.link.makeRotationFromQuaternion(runner.tilt));
    shift.copy(feet).y += 0.2 * fall;
    this.root.setPosition(shift);

    const somersault = runner.move === Constant.MoveFlip ? smoothstep(runner.through(flipSeconds), 0, 1) * fullTurn : 0;
    shift.set(stance.get(Angle.shift), stance.get(Angle.height), 0);
    turn.x = -stance.get(Angle.tip) - somersault;
    turn.y = stance.get(Angle.turn);
    turn.z = stance.get(Angle.roll);
    this.hang(Joint.hips, -1);
    turn.x = -stance.get(Angle.lean);
    turn.y = stance.get(Angle.twist);
    turn.order = "XYZ";
    this.hang(Joint.chest, Joint.hips);
    shift.y = lengths.torso;
    turn.x = (stance.get(Angle.lean) + stance.get(Angle.tip)) * 0.7 + runner.pitch * 0.5 * (1 - fall);
    turn.z = -stance.get(Angle.roll) * 0.6;
    this.hang(Joint.head, Joint.chest);
    for (let limb = 0; limb < 2; limb++) this.attachLimbs(stance, limb);
    this.joint(Joint.weapon).multiplyMatrices(this.joint(Joint.forearm + 1), inFist);
  }

  /** From a joint's space to the world. */
  locate(joint: number, into: Matrix4): Matrix4 {
    return into.multiplyMatrices(this.root, this.joint(joint));
  }

  /** Leaves only these joints to be drawn. */
  keep(joints: number): void {
    for (let joint = 0; joint < jointCount; joint++) if (!(joints & (1 << joint))) this.joint(joint).scale(nothing);
  }

  /** Leaves only a limb, which flies from where the body stood, tumbles and comes to rest. */
  throwOff(limb: number, { feet, fallYaw, downFor }: Runner): void {
    const first = 31 - Math.clz32(limb & -limb);
    const seconds = Math.min(downFor, 0.85);
    const from = this.shift.setFromMatrixPosition(this.joint(first));
    const rise = Math.max(0.16, from.y + (5.2 - from.y * 1.2) * seconds - 6 * seconds * seconds);
    this.link.identity().setPosition(from.negate());
    this.root.makeRotationFromEuler(this.turn.set(seconds * 9.24, fallYaw + seconds * 3, 0, "YXZ"));
    const x = Math.sin(fallYaw + 0.9);
    const z = Math.cos(fallYaw + 0.9);
    this.root.setPosition(feet.x - x * seconds * 2, feet.y + rise, feet.z - z * seconds * 2).multiply(this.link);
    this.keep(limb);
  }

  /** Each part drifts up and away, and shrinks to nothing as `share` reaches 1. */
  scatter(share: number): void {
    for (let joint = 0; joint < jointCount; joint++) {
      const gone = smoothstep(share * 1.6 - ((joint * 5) % jointCount) * 0.05, 0, 1);
      this.shift.set(Math.sin(joint * 2.4) * 0.5, 0.9, Math.cos(joint * 2.4) * 0.5).multiplyScalar(gone);
      this.joint(joint).premultiply(this.link.identity().setPosition(this.shift));
      this.joint(joint).scale(this.shift.setScalar(1 - gone));
    }
  }

  private attachLimbs(stance: Stance, limb: number): void {
    const { shift, turn } = this;
    const side = limb * 2 - 1;
    shift.x = side * 0.105;
    turn.x = stance.get(Angle.thigh + limb);
    turn.z = side * stance.get(Angle.spread);
    this.hang(Joint.thigh + limb, Joint.hips);
    shift.y = -lengths.thigh;
    turn.x = -stance.get(Angle.knee + limb);
    this.hang(Joint.shin + limb, Joint.thigh + limb);
    shift.x = side * 0.245;
    shift.y = lengths.torso - 0.09;
    turn.x = stance.get(Angle.arm + limb);
    turn.z = side * stance.get(Angle.out + limb);
    this.hang(Joint.upperArm + limb, Joint.chest);
    shift.y = -lengths.upperArm;
    turn.x = stance.get(Angle.elbow + limb);
    this.hang(Joint.forearm + limb, Joint.upperArm + limb);
  }
}
