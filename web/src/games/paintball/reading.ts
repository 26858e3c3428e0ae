/** One frame's poses, sorted for the parts of the view that ask about the same things. */
import { Color } from "three";
import type { Frame, Member } from "../../core/types";
import { Constant, Hud, Level, Player, Status, Vitals } from "../../generated/paintball";
import { findKind } from "../../render/records";
import { hunterPaint } from "./palette";

export class Reading {
  /** The slot of the player's own body, or -1. */
  you = -1;
  /** Records among the poses, each -1 while absent. */
  body = -1;
  hud = -1;
  status = -1;
  level = -1;
  private frame: Frame | undefined;
  private readonly vitalsOf = new Int16Array(Constant.MaxPlayers);
  private readonly colors = Array.from({ length: Constant.MaxPlayers }, () => ({ css: "", color: new Color() }));

  constructor(private readonly member: (player: number) => Member | undefined) {}

  read(frame: Frame): void {
    const { poses } = frame;
    this.frame = frame;
    this.you = frame.you;
    this.body = -1;
    this.vitalsOf.fill(-1);
    for (let i = 0; i < poses.count; i++) {
      if (poses.kind(i) === Vitals.kind) this.vitalsOf[poses.get(i, Vitals.player)] = i;
      else if (poses.kind(i) === Player.kind && poses.slot(i) === frame.you) this.body = i;
    }
    this.hud = findKind(poses, Hud.kind);
    this.status = findKind(poses, Status.kind);
    this.level = findKind(poses, Level.kind);
  }

  /** A field of a pose, or `absent` if the record is -1. */
  get(record: number, field: number, absent = 0): number {
    return record < 0 || !this.frame ? absent : this.frame.poses.get(record, field);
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
  color(player: number): Readonly<Color> {
    const known = this.colors[player];
    if (!known) return hunterPaint;
    const css = this.member(player)?.color;
    if (css && css !== known.css) {
      known.css = css;
      known.color.set(css);
    }
    return known.color;
  }

  name(player: number): string {
    return player < 0 ? "A hunter" : (this.member(player)?.name ?? "Someone");
  }
}
