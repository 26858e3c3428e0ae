/** How long an answer that has been shot waits for the card to take it, which the next input does unless that is undone. */
const patienceSeconds = 0.5;

/** The answer that the player is typing. */
export class Answer {
  /** What the box holds, or -1 while it is empty. */
  typed = -1;
  /** The time for which the box is held still, so that no key can change an answer that has been shot. */
  private held = 0;

  constructor(private readonly most: number) {}

  get justShot(): boolean {
    return this.held > 0;
  }

  /** Reports whether the digit fitted. */
  type(digit: number): boolean {
    const next = Math.max(0, this.typed) * 10 + digit;
    if (next > this.most) return false;
    if (this.held <= 0) this.typed = next;
    return true;
  }

  clear(): void {
    if (this.held <= 0) this.typed = -1;
  }

  /** Reports whether there was an answer to shoot. */
  shoot(): boolean {
    if (this.typed >= 0) this.held = patienceSeconds;
    return this.typed >= 0;
  }

  advance(dt: number): void {
    this.held -= dt;
  }

  /** Empties the box, even of an answer that has been shot. */
  reset(): void {
    this.held = 0;
    this.typed = -1;
  }
}
