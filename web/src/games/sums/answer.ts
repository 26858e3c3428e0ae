/** The answer that the player is typing. */
export class Answer {
  /** What the box holds, or -1 while it is empty. */
  typed = -1;
  /** The answer of the last press of the trigger, or -1. Typing leaves it alone, so it cannot change a shot. */
  shot = -1;
  /** The box holds an answer that has been shot, which the next digit replaces. */
  spent = false;

  constructor(private readonly most: number) {}

  /** Reports whether the digit fitted. */
  type(digit: number): boolean {
    const next = this.spent || this.typed < 0 ? digit : this.typed * 10 + digit;
    if (next > this.most) return false;
    this.typed = next;
    this.spent = false;
    return true;
  }

  clear(): void {
    this.typed = -1;
    this.spent = false;
  }

  /** Reports whether there was an answer to shoot. */
  shoot(): boolean {
    this.shot = this.typed;
    this.spent = this.typed >= 0;
    return this.spent;
  }
}
