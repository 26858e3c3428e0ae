/** One frame's poses, sorted for the parts of the view that ask about the same things. */
import type { Color } from "three";
import { Contest, Hud, Status, View } from "../../generated/skirmish";
import type { ViewContext } from "../../sdk";
import { FrameReader } from "../../sdk/render";

export class Reading extends FrameReader {
  readonly hud = this.single(Hud);
  readonly view = this.single(View);
  readonly status = this.single(Status);
  readonly contest = this.single(Contest);

  constructor(context: Pick<ViewContext, "member">) {
    super(context.member);
  }

  /** Whether the frame has the player's body, and the poses that describe it. */
  get playing(): boolean {
    return this.body >= 0 && this.has(Hud) && this.has(View);
  }

  get down(): boolean {
    return this.hud(Hud.down) > 0;
  }

  get over(): boolean {
    return this.contest(Contest.over) > 0;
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
    return team === 1 ? this.signalColors.friend : this.signalColors.foe;
  }
}
