/** One frame's poses, sorted for the parts of the view that ask about the same things. */
import type { Color } from "three";
import { Contest, Hud, Status, View } from "../../generated/skirmish";
import type { Frame } from "../../sdk";
import { findKind, meanings } from "../../sdk/render";
import { Reader } from "../../sdk/shooter";

export class Reading extends Reader {
  meanings = meanings.standard;
  private hudRecord = -1;
  private viewRecord = -1;
  private statusRecord = -1;
  private contestRecord = -1;

  override read(frame: Frame): void {
    super.read(frame);
    this.hudRecord = findKind(frame.poses, Hud.kind);
    this.viewRecord = findKind(frame.poses, View.kind);
    this.statusRecord = findKind(frame.poses, Status.kind);
    this.contestRecord = findKind(frame.poses, Contest.kind);
  }

  /** Whether the player has a body, and all that tells of it. */
  get playing(): boolean {
    return this.body >= 0 && this.hudRecord >= 0 && this.viewRecord >= 0;
  }

  hud(field: number): number {
    return this.get(this.hudRecord, field);
  }

  view(field: number): number {
    return this.get(this.viewRecord, field);
  }

  status(field: number, absent = 0): number {
    return this.get(this.statusRecord, field, absent);
  }

  contest(field: number): number {
    return this.get(this.contestRecord, field);
  }

  teamOf(player: number): number {
    return this.member(player)?.team ?? 0;
  }

  /** Whether what belongs to that player and team is on the player's own side. */
  isFriend(player: number, team: number): boolean {
    return this.isYou(player) || (team > 0 && team === this.status(Status.team));
  }

  /** The colour of a team, or of a player who has none. */
  tint(player: number, team = this.teamOf(player)): Readonly<Color> {
    if (team === 0) return this.color(player);
    return team === 1 ? this.meanings.friend : this.meanings.foe;
  }
}
