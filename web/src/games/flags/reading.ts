/** One frame's poses, sorted for the parts of the view that ask about the same things. */
import type { Color } from "three";
import { Card, Constant, Contest, Figure, Flag, Hud, Lap, Player, View } from "../../generated/flags";
import type { Frame, ViewOptions } from "../../sdk";
import { FrameReader } from "../../sdk/render";
import { type Outcome, outcomeFor } from "../../sdk/shooter";
import { Runner } from "./runners/runner";

export const teams = [1, 2] as const;
export const teamLabels = ["Red", "Blue"] as const;
export const teamName = (team: number) => teamLabels[team - 1] ?? "";

export class Reading extends FrameReader {
  readonly hud = this.single(Hud);
  readonly view = this.single(View);
  readonly lap = this.single(Lap);
  readonly contest = this.single(Contest);
  readonly runners = Array.from({ length: Constant.MaxPlayers }, (_, player) => new Runner(player, this));
  private readonly flagRecords = new Int32Array(1 + teams.length);

  override read(frame: Frame, options: ViewOptions): void {
    super.read(frame, options);
    const { poses } = frame;
    this.flagRecords.fill(-1);
    for (const { records } of this.runners) records.body = records.card = records.figure = -1;
    for (let i = 0; i < poses.count; i++) {
      const kind = poses.kind(i);
      if (kind === Flag.kind) this.flagRecords[poses.get(i, Flag.team)] = i;
      const slot = poses.slot(i);
      const records = slot < this.runners.length && this.runners[slot]?.records;
      if (!records) continue;
      if (kind === Player.kind) records.body = i;
      if (kind === Card.kind) records.card = i;
      if (kind === Figure.kind) records.figure = i;
    }
  }

  /** The player's own runner, unless they only watch. */
  get own(): Runner | undefined {
    return this.has(View) ? this.runner(this.you) : undefined;
  }

  get playing(): boolean {
    return this.own !== undefined;
  }

  get down(): boolean {
    return this.own?.down ?? false;
  }

  get over(): boolean {
    return this.contest(Contest.over) > 0;
  }

  /** How the match ended for the player, once it has. */
  get outcome(): Outcome | undefined {
    return this.contest(Contest.over) ? outcomeFor(this.team, this.contest(Contest.leader)) : undefined;
  }

  /** The player's team, or 0 while they watch. */
  get team(): number {
    return this.runner(this.you)?.team ?? 0;
  }

  /** Whether the map is a timed run. */
  get timed(): boolean {
    return this.contest(Contest.timed) > 0;
  }

  /** A player who is in this frame. */
  runner(player: number): Runner | undefined {
    const runner = player < 0 ? undefined : this.runners[player];
    return runner?.present ? runner : undefined;
  }

  /** A field of a team's flag, or -1 on a map that has none. */
  flag(team: number, field: number): number {
    return this.get(this.flagRecords[team] ?? -1, field, -1);
  }

  /** Each team keeps its colour, whoever is looking. */
  tint(team: number): Readonly<Color> {
    return team === 1 ? this.signalColors.foe : this.signalColors.friend;
  }
}
