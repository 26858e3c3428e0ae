/** The stance of each move, and of the arms with each weapon. */
import { Constant, Figure as Motion, Player } from "../../../generated/flags";
import { clamp, lerp, smoothstep, wrapAngle, yawOf } from "../../../sdk/render";
import { weapons } from "../weapons/weapons";
import type { Runner } from "./runner";
import { Angle, type Stance } from "./stance";

const { height, shift, tip, roll, turn, lean, twist, spread, thigh, knee, arm, elbow, out } = Angle;
const standingHips = 0.72;

type Move = (stance: Stance, runner: Runner) => void;

const run: Move = (s, { gait, seconds }) => {
  const stride = smoothstep(gait.speed, 0.1, 2) * (0.45 + 0.075 * Math.min(gait.speed, 9));
  const swing = Math.sin(gait.phase) * stride;
  const lift = Math.cos(gait.phase + 0.5);
  const squat = 0.16 * (1 - Math.min(1, stride)) + gait.crouch;
  s.set(height, standingHips * Math.cos(squat) + stride * (0.08 * Math.abs(Math.cos(gait.phase)) - 0.07));
  s.set(lean, stride * 0.3 + squat * 0.5 + Math.sin(seconds * 2.2) * 0.02).set(twist, swing * 0.3 - gait.twist);
  s.set(turn, gait.twist).set(spread, 0.04 + squat * 0.3);
  s.pair(thigh, swing + 0.2 * stride + squat, -swing + 0.2 * stride + squat);
  s.pair(
    knee,
    (0.3 + 1.6 * Math.max(0, lift)) * stride + 2 * squat,
    (0.3 + 1.6 * Math.max(0, -lift)) * stride + 2 * squat,
  );
  s.pair(arm, -swing, swing)
    .pair(elbow, 0.6 + 0.8 * stride)
    .pair(out, 0.16);
};

const crouch: Move = (s, runner) => {
  const swing = Math.sin(runner.gait.phase) * 0.4 * smoothstep(runner.gait.speed, 0.1, 2);
  s.set(height, 0.3)
    .set(lean, 0.85)
    .set(spread, 0.2)
    .pair(thigh, 1.3 + swing, 1.3 - swing)
    .pair(knee, 2.3);
  s.pair(arm, 0.9 - swing, 0.9 + swing).pair(elbow, 1.2);
};

const airborne: Move = (s, runner) => {
  const falling = smoothstep(-runner.motion(Motion.vy), -3, 9);
  const flail = Math.sin(runner.seconds * 11) * 0.25 * falling;
  s.set(lean, 0.2)
    .pair(thigh, lerp(1.3, 0.6, falling), lerp(-0.6, 0.2, falling))
    .pair(knee, lerp(1.4, 0.6, falling), 1.1);
  s.pair(arm, lerp(-0.8, 0.4, falling) + flail, lerp(1.4, 0.4, falling) - flail).pair(out, 0.3 + 1.3 * falling);
};

const tucked: Move = (s, runner) => {
  if (runner.through(flipSeconds) === 1) airborne(s, runner);
  else s.set(height, 0.95).set(lean, 0.8).pair(thigh, 2).pair(knee, 2.3).pair(arm, 1).pair(elbow, 0.9);
};

const onLedge: Move = (s, runner) => {
  const risen = runner.move === Constant.MoveHang ? 0 : runner.through(0.32);
  const sway = Math.sin(runner.seconds * 3) * 0.1;
  s.set(turn, wrapAngle(runner.body(Player.wall) - runner.yaw)).set(lean, 0.1 + 0.8 * risen);
  s.pair(arm, lerp(2.65, 0.7, risen))
    .pair(elbow, 0.25 + Math.sin(risen * Math.PI))
    .pair(out, 0.25);
  s.pair(thigh, 0.7 + sway + 1.2 * risen, 0.2 - sway).pair(knee, 1.1 + risen, 0.5);
};

const onWall: Move = (s, runner) => {
  const side = runner.motion(Motion.wallSide);
  run(s, runner);
  s.set(roll, 0.6 * side).set(shift, -0.08 * side);
  s.set(out + (side > 0 ? 1 : 0), 1.3).set(arm + (side > 0 ? 1 : 0), -0.2);
};

/** The turn from the aim to the way that the runner is going. */
function course(runner: Runner): number {
  const heading = yawOf(runner.motion(Motion.vx), runner.motion(Motion.vz));
  return runner.motion(Motion.speed) > 1 ? wrapAngle(heading - runner.yaw) : 0;
}

const sprawled: Move = (s) => s.set(spread, 0.22).pair(out, 1.1, 0.7).pair(knee, 0.5, 0.1).pair(thigh, 0.3, 0);

export const flipSeconds = 0.45;

const moves: Readonly<Record<number, Move>> = {
  [Constant.MoveCrouch]: crouch,
  [Constant.MoveSlide]: (s, runner) => {
    s.set(height, 0.2)
      .set(tip, -1)
      .set(lean, 0.35)
      .set(turn, clamp(course(runner), -1.5, 1.5))
      .set(spread, 0.12);
    s.pair(thigh, 0.55, 0.75).pair(knee, 0.1, 0.55).pair(arm, -0.6, 0.9).pair(out, 0.7, 0.4);
  },
  [Constant.MoveJump]: airborne,
  [Constant.MoveFall]: airborne,
  [Constant.MoveFlip]: tucked,
  [Constant.MoveKick]: (s) =>
    s.set(lean, 0.3).pair(thigh, 1.5, -0.8).pair(knee, 1.8, 0.2).pair(out, 1.5).set(twist, 0.5),
  [Constant.MoveDash]: (s, runner) => {
    const way = course(runner);
    s.set(height, 0.62)
      .set(tip, 0.75 * Math.cos(way))
      .set(roll, 0.6 * Math.sin(way));
    s.pair(thigh, 1.3, -0.3).pair(knee, 1.7, 0.3).pair(arm, -1.1).pair(elbow, 0.2).pair(out, 0.35);
  },
  [Constant.MoveTackle]: (s) => {
    s.set(height, 0.68).set(tip, 0.95).set(twist, -0.5).pair(thigh, 1.1, -0.2).pair(knee, 1.5, 0.3);
    s.pair(arm, 2.2, 1.4).pair(elbow, 0.7, 1.6).pair(out, 0.4);
  },
  [Constant.MoveWallRun]: onWall,
  [Constant.MoveHang]: onLedge,
  [Constant.MoveClimb]: onLedge,
  [Constant.MoveVault]: (s) =>
    s.set(roll, 0.7).pair(thigh, 1.5).pair(knee, 1.1, 0.5).pair(out, 0.2, 1.4).set(lean, 0.5),
  [Constant.MoveStumble]: (s, { seconds }) => {
    const shudder = Math.sin(seconds * 50) * 0.15;
    s.set(tip, -0.35)
      .set(twist, shudder)
      .pair(thigh, 0.6, -0.4)
      .pair(knee, 0.5)
      .pair(out, 1.1 + shudder)
      .pair(arm, 0.6);
  },
  [Constant.MoveFloored]: (s, runner) => {
    const flat = 1 - smoothstep(runner.motion(Motion.moveProgress), 0.7, 1);
    sprawled(s, runner);
    s.set(height, lerp(0.6, 0.18, flat))
      .set(tip, -1.45 * flat)
      .pair(thigh, 0.8, 0.4)
      .pair(knee, 1.3, 0.8);
  },
  [Constant.MoveDown]: sprawled,
};

const seated: Move = (s) => s.set(height, 0.3).pair(thigh, 1.5).pair(knee, 1.1).pair(arm, 0.9).pair(elbow, 0.6);

/** From 0 in the guard, to -1 at the top of the wind-up, to 1 at the end of the stroke, and back. */
export function stroke(runner: Runner): number {
  const progress = runner.motion(Motion.handsProgress);
  switch (runner.hands) {
    case Constant.HandsWindingUp:
      return -smoothstep(progress, 0, 0.8);
    case Constant.HandsPoised:
      return -1;
    case Constant.HandsStriking:
      return lerp(-1, 1, smoothstep(progress, 0, 0.85));
    case Constant.HandsRecovering:
      return 1 - smoothstep(progress, 0.2, 1);
    default:
      return 0;
  }
}

const withKatana: Move = (s, runner) => {
  const swung = stroke(runner);
  const cut = runner.body(Player.cut) % 4;
  const side = cut === Constant.CutFromLeft ? -1 : cut === Constant.CutFromRight ? 1 : 0;
  if (runner.hands === Constant.HandsLocked) {
    s.set(lean, 0.4)
      .pair(arm, 1.3 + Math.sin(runner.seconds * 40) * 0.04)
      .pair(elbow, 0.3)
      .pair(out, -0.5);
  } else if (cut === Constant.CutThrust && swung !== 0) {
    s.set(arm + 1, 0.2 + 0.5 * swung)
      .set(elbow + 1, 0.1 - 0.4 * swung)
      .set(twist, 0.8 * swung);
    s.set(lean, 0.2 + 0.35 * swung);
  } else {
    s.set(arm + 1, swung < 0 ? 0.5 - 2.1 * swung : 0.5 - 0.6 * swung).set(elbow + 1, 0.6 - 0.6 * Math.max(0, swung));
    s.set(out + 1, 0.2 - side * 0.7 * swung).set(twist, s.get(twist) + side * 0.7 * swung);
    s.set(lean, s.get(lean) + 0.3 * swung);
  }
};

/** The gun lies along the right forearm, which makes up for the body's lean. */
const withGun: Move = (s, runner) => {
  const level = Math.PI / 2 + runner.pitch + s.get(tip) + s.get(lean) + runner.kick * 0.15;
  const loading =
    runner.hands === Constant.HandsReloading ? Math.sin(runner.motion(Motion.handsProgress) * Math.PI) : 0;
  s.set(twist, -s.get(turn)).pair(arm, level - 0.3 - 1.2 * loading, level - 1);
  s.pair(elbow, 0.35, 1 + 0.6 * loading).pair(out, -0.85, -0.05);
};

export function takeStance(stance: Stance, runner: Runner): void {
  stance.angles.fill(0);
  stance.set(height, standingHips).set(spread, 0.04).pair(elbow, 0.6).pair(out, 0.16);
  (runner.seated ? seated : (moves[runner.move] ?? run))(stance, runner);
  if (!weapons[runner.weapon] || runner.clinging || runner.move >= Constant.MoveFloored) return;
  (runner.weapon === Constant.WeaponKatana ? withKatana : withGun)(stance, runner);
}
