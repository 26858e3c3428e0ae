/** Where the player stands in the round, for the screens that Preact draws. It changes only when they must. */

import { Constant, Hud, Round } from "../../../generated/sums";
import { type HudMode, type Records, Store, type ViewContext } from "../../../sdk";
import type { Person } from "../people/person";
import type { Reading } from "../reading";
import { sounds } from "../sounds";
import { type Row, readRows, settleRows } from "./marks";

/** `choosing` is the start of a life, until the first step. */
export type Phase = "watching" | "choosing" | "playing" | "out" | "over";

export interface Standing {
  phase: Phase;
  mayReturn: boolean;
  /** To the next round, or 0 while the results are held. */
  seconds: number;
  /** Who put the player out. It is empty if their own bounce did. */
  undoneBy: string;
  rows: readonly Row[];
  /** The results of the last round to end, which outlast it. */
  finalRows: readonly Row[];
}

const hudModes: Readonly<Record<Phase, HudMode>> = {
  watching: "waiting",
  choosing: "playing",
  playing: "playing",
  out: "screen",
  over: "screen",
};

const refreshSeconds = 1;
/** The first step cuts a new life's guard to `settleSeconds`, so more than this means that the player has not moved. */
const unmovedGuardSeconds = Constant.settleSeconds + 0.05;

export class RoundScreenState {
  readonly state = new Store<Standing>({
    phase: "watching",
    mayReturn: false,
    seconds: 0,
    undoneBy: "",
    rows: [],
    finalRows: [],
  });
  private due = 0;

  constructor(private readonly context: ViewContext) {}

  follow(poses: Records, reading: Reading, own: Person | undefined, undoneBy: number, dt: number): void {
    const before = this.state.value;
    const over = reading.round(Round.over) > 0;
    const phase = over ? "over" : phaseOf(reading, own);
    const mayReturn = reading.hud(Hud.mayReturn) > 0;
    const seconds = over ? reading.round(Round.seconds) : 0;
    const reporting = phase === "out" || over;
    this.context.hud.setMode(hudModes[phase]);
    this.due -= dt;
    if (
      phase === before.phase &&
      mayReturn === before.mayReturn &&
      seconds === before.seconds &&
      (!reporting || this.due > 0)
    )
      return;

    // Other players' marks arrive a few snapshots after the round-over event.
    this.due = phase === before.phase ? refreshSeconds : refreshSeconds / 4;
    if (over && before.phase !== "over") this.context.mixer.play(sounds.bell);
    const { member } = this.context;
    const fresh = reporting ? readRows(poses, member) : before.rows;
    const rows = over && before.phase === "over" ? settleRows(before.rows, fresh, member) : fresh;
    const name = undoneBy === own?.player ? "" : (member(undoneBy)?.name ?? "");
    this.state.update({ phase, mayReturn, seconds, undoneBy: name, rows, finalRows: over ? rows : before.finalRows });
  }
}

function phaseOf(reading: Reading, own: Person | undefined): Phase {
  if (!own || !reading.has(Hud)) return "watching";
  if (own.out) return "out";
  return own.stance === Constant.guarded && reading.hud(Hud.guard) > unmovedGuardSeconds ? "choosing" : "playing";
}
