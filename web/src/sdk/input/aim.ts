import type { Controls } from "../frame";
import type { Steering } from "../game";
import { Assist, wrap } from "./assist";

/** Just short of vertical, where a camera would flip. */
export const steepestPitch = Math.PI / 2 - 0.01;

/** Assist follows a target for this long after a thumb last moved, and so never aims for a player who does not. */
const attentionSeconds = 0.2;

/** How fast a key turns the view, in radians a second, unless the game says. */
export const defaultTurnRate = 3;

/** Radians a second, to the left and upwards. */
class Spin {
  left = 0;
  up = 0;
}

/** Where the player looks. */
export class Aim {
  steering: Steering = "aim";
  turnRate = defaultTurnRate;
  /** Under `turn` steering, the yaw that a stick points along, or NaN. */
  course = Number.NaN;
  /** The game's multiplier on turning speed, from `GameView.lookScale`. */
  scale = 1;
  /** How long the last frame took. */
  frameSeconds = 0;
  /** The radians that the player has turned by their own doing, since the coach last cleared it. */
  turned = 0;
  readonly assist: Assist;
  readonly byKeys = new Spin();
  readonly byStick = new Spin();
  private idleSeconds = attentionSeconds;

  constructor(private readonly controls: Controls) {
    this.assist = new Assist(controls);
  }

  /** Turns by radians, to the left and upwards, as the mouse does. */
  turn(left: number, up: number): void {
    if (this.steering !== "aim") return;
    this.turned += (Math.abs(left) + Math.abs(up)) * this.scale;
    this.nudge(left * this.scale, up * this.scale);
  }

  /** Turns as a thumb does, with assist. */
  drag(left: number, up: number): void {
    this.idleSeconds = 0;
    this.turn(left * this.assist.friction, up * this.assist.friction);
  }

  /** Turns as the game does, by exactly so much. */
  nudge(left: number, up: number): void {
    this.look(this.controls.yaw + left, this.controls.pitch + up);
  }

  /** Every change of direction passes through here, so nothing escapes the clamp. */
  look(yaw: number, pitch: number): void {
    if (!Number.isFinite(yaw + pitch)) return;
    this.controls.yaw = wrap(yaw);
    this.controls.pitch = Math.max(-steepestPitch, Math.min(steepestPitch, pitch));
  }

  /** Turns by what is held, for one frame. */
  advance(dt: number): void {
    const { assist, byKeys, byStick, controls } = this;
    this.frameSeconds = dt;
    if (this.steering === "turn") {
      this.pivot(dt);
      return;
    }
    assist.settle(dt);
    if (byKeys.left !== 0 || byKeys.up !== 0) this.turn(byKeys.left * dt, byKeys.up * dt);
    if (byStick.left !== 0 || byStick.up !== 0) this.drag(byStick.left * dt, byStick.up * dt);
    if (controls.right !== 0 || controls.forward !== 0) this.idleSeconds = 0;
    const attentive = this.idleSeconds < attentionSeconds && this.scale > 0;
    if (attentive && (assist.left !== 0 || assist.up !== 0)) this.nudge(assist.left, assist.up);
    this.idleSeconds += dt;
  }

  /** A key or the look stick turns the player where they stand. With neither, they turn towards `course`. */
  private pivot(dt: number): void {
    const spin = this.byKeys.left + this.byStick.left;
    if (spin === 0 && Number.isNaN(this.course)) return;
    const wanted = spin === 0 ? wrap(this.course - this.controls.yaw) : spin * dt;
    const most = this.turnRate * this.scale * dt;
    const left = Math.max(-most, Math.min(most, wanted));
    this.turned += Math.abs(left);
    this.nudge(left, 0);
  }
}
