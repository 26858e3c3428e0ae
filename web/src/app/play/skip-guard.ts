/** A player needs this long to notice that the fight is over. */
const reactionMs = 800;
/** A control that was pressed so shortly before the kill cam belongs to the fight. */
const fightMs = 3000;

/** Tells a press that means to skip a kill cam from one that is left over from the fight. */
export class SkipGuard {
  /** When the kill cam that is on screen began, in ms. */
  since: number | undefined;
  private readonly pressedAt = new Map<string, number>();

  /** Call it for every new press, in a kill cam or not. */
  skips(control: string, now: number): boolean {
    const { since } = this;
    const last = this.pressedAt.get(control) ?? Number.NEGATIVE_INFINITY;
    this.pressedAt.set(control, now);
    return since !== undefined && (now - since >= reactionMs || since - last > fightMs);
  }
}
