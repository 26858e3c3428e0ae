/** Where the player stands in the round, for the screens that Preact draws. It changes only when they must. */

import { Card, Hud, Round } from "../../../generated/sums";
import { type HudMode, Store, type ViewContext } from "../../../sdk";
import type { Person } from "../people/person";
import type { Reading } from "../reading";

/** `choosing` lasts until the player's first step or key. */
export type Phase = "watching" | "choosing" | "playing" | "out" | "over";

const hudModes: Readonly<Record<Phase, HudMode>> = {
  watching: "waiting",
  choosing: "playing",
  playing: "playing",
  out: "screen",
  over: "waiting",
};

export class RoundScreenState {
  readonly state = new Store<{ phase: Phase; mayReturn: boolean }>({ phase: "watching", mayReturn: false });

  constructor(private readonly context: ViewContext) {}

  follow(reading: Reading, own: Person | undefined): void {
    const before = this.state.value;
    const phase = phaseOf(reading, own);
    const mayReturn = reading.hud(Hud.mayReturn) > 0;
    this.context.hud.setMode(hudModes[phase]);
    if (phase !== before.phase || mayReturn !== before.mayReturn) this.state.update({ phase, mayReturn });
  }
}

function phaseOf(reading: Reading, own: Person | undefined): Phase {
  if (reading.round(Round.over) > 0) return "over";
  if (!own || !reading.has(Hud)) return "watching";
  if (own.out) return "out";
  return reading.card(Card.begun) ? "playing" : "choosing";
}
