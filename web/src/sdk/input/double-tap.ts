const withinMs = 280;
/** Hysteresis: a direction turns on above `pushed` and off below `released`, so a trembling stick taps nothing. */
const pushed = 0.7;
const released = 0.3;

/** Notices when the stick is pushed the same way twice in quick succession, by keys or by a thumb. */
export class DoubleTap {
  private readonly on = [false, false, false, false];
  private last = -1;
  private lastAt = 0;

  /** Reports whether this position of the stick completes a double tap. */
  follow(right: number, forward: number): boolean {
    const sideways = this.push(0, right) + this.push(1, -right);
    return sideways + this.push(2, forward) + this.push(3, -forward) > 0;
  }

  private push(direction: number, amount: number): 0 | 1 {
    if (amount < released) this.on[direction] = false;
    if (amount < pushed || this.on[direction]) return 0;
    this.on[direction] = true;
    const now = performance.now();
    const second = direction === this.last && now - this.lastAt <= withinMs;
    this.last = second ? -1 : direction;
    this.lastAt = now;
    return second ? 1 : 0;
  }
}
