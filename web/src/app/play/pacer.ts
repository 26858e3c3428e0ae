/** The most that a frame's time is moved to even out its steps, in ms. Browser clocks jitter by about 1 ms. */
const toleranceMs = 2;
/** The shares of each error that go into the time and into the period. */
const pull = { time: 0.15, period: 0.02 };

/**
 * Evens out the times of frames. A display refreshes steadily, but browsers add jitter to clocks: at 240 Hz
 * an error of 1 ms is a quarter of a step, which shows as judder.
 */
export class FramePacer {
  private time = Number.NEGATIVE_INFINITY;
  private period = 0;

  /** The time to draw a frame for. It never runs backwards, and stays within the tolerance of `measured`. */
  next(measured: number): number {
    const expected = this.time + this.period;
    const error = measured - expected;
    if (Math.abs(error) < toleranceMs) {
      this.period = Math.max(0, this.period + error * pull.period);
      this.time = Math.max(this.time, expected + error * pull.time);
    } else {
      this.period = Number.isFinite(error) ? Math.max(0, measured - this.time) : 0;
      this.time = Math.max(this.time, measured);
    }
    return this.time;
  }
}
