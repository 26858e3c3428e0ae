/** One frame's poses, sorted for the parts of the view that ask about the same things. */
import type { Color } from "three";
import { Constant, Hud, Level, Status, Vitals } from "../../generated/paintball";
import type { Frame } from "../../sdk";
import { findKind } from "../../sdk/render";
import { Reader } from "../../sdk/shooter";
import { hunterPaint } from "./palette";

export class Reading extends Reader {
  /** Records among the poses, each -1 while absent. */
  hud = -1;
  status = -1;
  level = -1;
  private readonly vitalsOf = new Int16Array(Constant.MaxPlayers);

  override read(frame: Frame): void {
    const { poses } = frame;
    super.read(frame);
    this.vitalsOf.fill(-1);
    for (let i = 0; i < poses.count; i++) {
      if (poses.kind(i) === Vitals.kind) this.vitalsOf[poses.get(i, Vitals.player)] = i;
    }
    this.hud = findKind(poses, Hud.kind);
    this.status = findKind(poses, Status.kind);
    this.level = findKind(poses, Level.kind);
  }

  /** A field of the own player's Hud pose. */
  own(field: number): number {
    return this.get(this.hud, field);
  }

  /** A field of a player's Vitals. Until they arrive, the player is whole and in PVP. */
  vitals(player: number, field: number): number {
    return this.get(this.vitalsOf[player] ?? -1, field, field === Vitals.health ? Constant.MaxHealth : 0);
  }

  /** The colour of a player and their paint, or of a hunter's paint for player -1. */
  override color(player: number): Readonly<Color> {
    return player < 0 ? hunterPaint : super.color(player);
  }

  override name(player: number): string {
    return player < 0 ? "A hunter" : super.name(player);
  }
}
