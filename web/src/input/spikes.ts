/** A sample up to this long is always believed. */
const plausiblePx = 500;
/** A real flick builds up: a longer sample is believed when it is at most this many times the one before. */
const steepestRise = 6;

/** Tells real mouse movement from the jumps that browsers report around a pointer lock. */
export class SpikeFilter {
  private previous: number | undefined;

  /** The first sample after a lock holds the cursor's jump to the centre. */
  locked(): void {
    this.previous = undefined;
  }

  /** A spike is dropped whole: clamping it would still jerk the view. */
  accepts(dx: number, dy: number): boolean {
    const length = Math.hypot(dx, dy);
    if (!Number.isFinite(length)) return false;
    const previous = this.previous;
    this.previous = previous === undefined ? 0 : length;
    return previous !== undefined && length <= Math.max(plausiblePx, previous * steepestRise);
  }
}
