/** What the page remembers of a player's figure from one frame to the next. */
import { Quaternion } from "three";
import { Card, Constant, Figure as Motion, Player } from "../../../generated/flags";
import type { Records } from "../../../sdk";
import { Figure, type FrameReader, readPoint } from "../../../sdk/render";
import { Stance } from "./stance";

const inAir: readonly number[] = [
  Constant.MoveJump,
  Constant.MoveFlip,
  Constant.MoveKick,
  Constant.MoveFall,
  Constant.MoveHang,
  Constant.MoveClimb,
  Constant.MoveVault,
];

export class Runner extends Figure {
  /** The player's records among this frame's poses, each -1 if absent. */
  readonly records = { body: -1, card: -1, figure: -1 };
  /** The stance that is drawn, which eases towards that of the present move. */
  readonly stance = new Stance();
  /** How the seat leans, while the runner is seated. The map sets it. */
  readonly tilt = new Quaternion();
  move = 0;
  hands = 0;
  weapon = 0;
  team = 0;
  character = 0;

  constructor(
    readonly player: number,
    private readonly reader: FrameReader,
  ) {
    super();
  }

  get present(): boolean {
    return this.records.body >= 0 && this.records.card >= 0;
  }

  get down(): boolean {
    return this.move === Constant.MoveDown;
  }

  get seated(): boolean {
    return this.move === Constant.MoveDrive || this.move === Constant.MoveRide;
  }

  /** Whether both hands are on a ledge. */
  get clinging(): boolean {
    return this.move === Constant.MoveHang || this.move === Constant.MoveClimb;
  }

  /** Fields of the player's `Player`, `Card` and `Figure`. */
  body(field: number): number {
    return this.reader.get(this.records.body, field);
  }

  card(field: number): number {
    return this.reader.get(this.records.card, field);
  }

  motion(field: number): number {
    return this.reader.get(this.records.figure, field);
  }

  /** How far through a move of so many seconds the runner is. */
  through(seconds: number): number {
    return Math.min(1, this.motion(Motion.moveSeconds) / seconds);
  }

  /** Call it only while the runner is `present`. */
  follow(poses: Records, dt: number): void {
    const { body: record, card } = this.records;
    readPoint(poses, record, this.feet);
    if (poses.generation(record) !== this.generation) this.renew(poses.generation(record), this.feet);
    this.move = poses.get(record, Player.move);
    this.hands = poses.get(record, Player.hands);
    this.weapon = poses.get(record, Player.weapon);
    this.team = poses.get(card, Card.team);
    this.character = poses.get(card, Card.character);
    this.yaw = poses.get(record, Player.yaw);
    this.pitch = poses.get(record, Player.pitch);
    this.fallYaw = poses.get(card, Card.fall);
    this.pass(this.feet, inAir.includes(this.move), this.down, dt);
    if (this.move !== Constant.MoveRun && this.move !== Constant.MoveWallRun) this.gait.stepped = false;
  }
}
