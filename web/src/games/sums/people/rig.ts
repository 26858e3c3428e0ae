/** Poses a person's joints. The figure stands on the origin and faces -Z. */
import { Euler, Matrix4, Vector3 } from "three";
import { Gait, Joint, type Jointed, jointCount, Limb } from "../../../sdk/render";

export const build = { thigh: 0.3, shin: 0.3, torso: 0.62, shoulder: 0.4, upperArm: 0.4, forearm: 0.42 } as const;

/** All that decides a pose. Blends run from 0 to 1. */
export class PersonPose {
  readonly feet = new Vector3();
  readonly gait = new Gait();
  yaw = 0;
  /** Where the arms point, to the left of straight ahead. */
  aim = 0;
  /** From arms that swing to arms that aim. */
  ready = 0;
  /** The throw of a shot, which straightens the elbows. */
  thrust = 0;
  /** Arms in the air, for a right answer. */
  cheer = 0;
  flinch = 0;
  size = 1;
  seconds = 0;
}

/** Figures lean away from the camera, which would otherwise see little but their hair. */
const leanBack = 0.3;
const up = new Vector3(0, 1, 0);

export class PersonRig implements Jointed {
  readonly root = new Matrix4();
  private readonly joints = Array.from({ length: jointCount }, () => new Matrix4());
  private readonly arm = new Limb(build.upperArm, build.forearm);
  private readonly leg = new Limb(build.thigh, build.shin);
  private readonly turn = new Euler(0, 0, 0, "YXZ");
  private readonly stand = new Euler(-leanBack, 0, 0, "XYZ");
  private readonly aiming = new Matrix4();
  private readonly twisting = new Matrix4();
  private readonly spot = new Vector3();
  /** In the pose being made: how far the legs swing, and where they are in their cycle. */
  private stride = 0;
  private cycle = 0;

  joint(index: number): Matrix4 {
    return this.joints[index] ?? this.root;
  }

  pose(bearing: PersonPose): void {
    const { spot, turn } = this;
    this.stride = Math.min(1, bearing.gait.speed / 3);
    // Short legs take two steps to an ordinary figure's one.
    this.cycle = 2 * bearing.gait.phase;
    this.stand.y = bearing.yaw;
    spot.x = spot.z = bearing.size * (1 + 0.14 * bearing.flinch);
    spot.y = bearing.size * (1 - 0.16 * bearing.flinch);
    this.root.makeRotationFromEuler(this.stand).scale(spot).setPosition(bearing.feet);
    turn.x = turn.z = 0;
    turn.y = bearing.aim;
    this.aiming.makeRotationFromEuler(turn);
    turn.y = bearing.gait.twist;
    this.twisting.makeRotationFromEuler(turn);
    this.poseTrunk(bearing);
    for (let limb = 0; limb < 2; limb++) {
      this.poseLeg(limb);
      this.poseArm(bearing, limb);
    }
    this.joint(Joint.weapon).copy(this.aiming).setPosition(this.arm.tip);
  }

  private poseTrunk({ aim, ready, thrust, flinch, seconds }: PersonPose): void {
    const { spot, turn, stride, cycle } = this;
    spot.x = spot.z = 0;
    spot.y =
      build.thigh +
      build.shin -
      0.03 +
      0.012 * Math.sin(seconds * 2.6) +
      stride * (0.07 * Math.abs(Math.cos(cycle)) - 0.07);
    this.joint(Joint.hips).copy(this.twisting).setPosition(spot);
    turn.x = 0.3 * flinch - 0.14 * stride - 0.12 * thrust;
    turn.y = 0.45 * aim * ready + 0.12 * stride * Math.sin(cycle) + 0.2 * thrust;
    turn.z = 0.05 * stride * Math.sin(cycle);
    const chest = this.joint(Joint.chest).makeRotationFromEuler(turn).setPosition(spot);
    turn.x = 0.14 + 0.25 * flinch;
    turn.y = 0.8 * aim * ready;
    spot.copy(up).multiplyScalar(build.torso).applyMatrix4(chest);
    this.joint(Joint.head).makeRotationFromEuler(turn).setPosition(spot);
  }

  private poseLeg(limb: number): void {
    const { leg, stride } = this;
    const side = limb * 2 - 1;
    const cycle = this.cycle + limb * Math.PI;
    leg.base.x = leg.tip.x = side * 0.19;
    leg.base.y = leg.base.z = 0;
    leg.base.applyMatrix4(this.joint(Joint.hips));
    leg.tip.y = stride * 0.24 * Math.max(0, Math.cos(cycle));
    leg.tip.z = -stride * 0.38 * Math.sin(cycle);
    leg.tip.applyMatrix4(this.twisting);
    leg.pole.set(0, 0, -1).applyMatrix4(this.twisting);
    leg.pose(this.joint(Joint.thigh + limb), this.joint(Joint.shin + limb));
  }

  /** The right hand points the tool of the trade along the aim, and the left comes up beside it. */
  private poseArm({ ready, thrust, cheer }: PersonPose, limb: number): void {
    const { arm, spot, stride } = this;
    const side = limb * 2 - 1;
    const chest = this.joint(Joint.chest);
    arm.base.x = side * build.shoulder;
    arm.base.y = build.torso - 0.13;
    arm.base.z = 0;
    arm.base.applyMatrix4(chest);
    arm.tip.x = side * 0.58;
    arm.tip.y = -0.12 + 0.14 * stride + 0.12 * limb;
    arm.tip.z = 0.4 * stride * Math.sin(this.cycle + limb * Math.PI) - 0.1 - 0.22 * limb;
    arm.tip.applyMatrix4(chest);

    spot.x = limb === 0 ? -0.34 : 0.14;
    spot.y = arm.base.y - 0.12;
    spot.z = limb === 0 ? -0.46 - 0.1 * thrust : -0.62 - 0.26 * thrust;
    arm.tip.lerp(spot.applyMatrix4(this.aiming), ready);
    spot.x = side * 0.78;
    spot.y = arm.base.y + 0.62;
    spot.z = -0.12;
    arm.tip.lerp(spot, cheer * (1 - thrust));
    // A hand that is wanted too far off stays on its arm, and so does the tool in it.
    arm.tip
      .sub(arm.base)
      .clampLength(0, build.upperArm + build.forearm)
      .add(arm.base);
    arm.pole.x = side;
    arm.pole.y = -0.35;
    arm.pole.z = 0.5;
    arm.pose(this.joint(Joint.upperArm + limb), this.joint(Joint.forearm + limb));
  }
}
