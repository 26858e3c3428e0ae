/** What the page remembers of a player's figure from one frame to the next. */

import { Constant, Player } from "../../generated/skirmish";
import type { Records } from "../../sdk";
import { clamp, damp, Figure, readPoint } from "../../sdk/render";
import { gunOf } from "./guns/guns";

/** The bend of the knees that puts the head where a crouch has its hit box. */
const crouchedKnees = 1.2;

export class Soldier extends Figure {
  hands = 0;
  /** A slide began in this frame. */
  slid = false;
  private sliding = false;
  private lastSeen = Number.NEGATIVE_INFINITY;

  /** `seconds` is the view's clock. */
  follow(poses: Records, record: number, seconds: number, dt: number): void {
    const stance = poses.get(record, Player.stance);
    const sliding = stance === Constant.StanceSlide;
    readPoint(poses, record, this.feet);
    // The host sends an enemy only while they could be noticed, so one may return from anywhere.
    const returned = seconds - this.lastSeen > dt * 1.5;
    if (returned || poses.generation(record) !== this.generation) this.renew(poses.generation(record), this.feet);
    if (returned && stance === Constant.StanceDown) this.downFor = 1;
    this.lastSeen = seconds;
    this.yaw = poses.get(record, Player.yaw);
    this.pitch = poses.get(record, Player.pitch);
    this.fallYaw = poses.get(record, Player.fall);
    this.pass(this.feet, stance === Constant.StanceAir, stance === Constant.StanceDown, dt);
    this.slid = sliding && !this.sliding;
    this.sliding = sliding;
    if (sliding) this.gait.stepped = false;
    // A pose that is carried on past its last snapshot can overshoot.
    const crouch = clamp(poses.get(record, Player.crouch), 0, 1) * (1 - this.fall);
    this.duck = Math.acos(1 - crouch * (1 - Math.cos(crouchedKnees)));
    this.slide = damp(this.slide, sliding ? crouch : 0, 30, dt);
    this.followHands(poses, record, dt);
  }

  private followHands(poses: Records, record: number, dt: number): void {
    const hands = poses.get(record, Player.hands);
    const busy = hands === Constant.HandsReloading || hands === Constant.HandsSwapping;
    const swinging = hands === Constant.HandsKnifing || hands === Constant.HandsThrowing;
    this.aim = damp(this.aim, hands === Constant.HandsSprinting ? 0 : busy ? 0.45 : 1, 14, dt);
    this.loading = damp(this.loading, hands === Constant.HandsReloading ? 0.3 : 0, 12, dt);
    this.swing = swinging ? Math.min(1, (hands === this.hands ? this.swing : 0.2) + dt / Constant.ThrowSeconds) : 0;
    this.foregrip = -Math.min(22, gunOf(poses.get(record, Player.gun)).model.fore[0]) / 100;
    this.hands = hands;
  }
}
