/** A sample up to this long is always believed at 60 frames a second. A slower frame gathers more movement. */
const plausiblePx = 500;
const usualFrameSeconds = 1 / 60;
const maxFrameSeconds = 1 / 10;
/** A real flick is smooth: a longer sample is believed when it is at most this many times a neighbour. */
const steepestRise = 6;

/** Tells real mouse movement from the jumps that browsers report around a pointer lock. */
export class SpikeFilter {
  /** The filtered movement, after `take`. */
  dx = 0;
  dy = 0;
  private first = true;
  private previous = 0;
  private doubtedX = 0;
  private doubtedY = 0;

  /** The first sample after a lock holds the cursor's jump to the centre. */
  locked(): void {
    this.first = true;
    this.previous = this.doubtedX = this.doubtedY = 0;
  }

  /** A sudden long sample waits for the next. It is a flick if that goes on the same way, and is dropped whole if not. */
  take(dx: number, dy: number, frameSeconds: number): void {
    const { doubtedX, doubtedY, first } = this;
    const length = Math.sqrt(dx * dx + dy * dy);
    this.dx = this.dy = this.doubtedX = this.doubtedY = 0;
    this.first = false;
    if (first || !Number.isFinite(length)) return;

    const doubted = Math.sqrt(doubtedX * doubtedX + doubtedY * doubtedY);
    if (doubted > 0 && (dx * doubtedX + dy * doubtedY) / doubted >= doubted / steepestRise) {
      this.dx = doubtedX;
      this.dy = doubtedY;
      this.previous = doubted;
    }
    const frames = Math.max(1, Math.min(frameSeconds, maxFrameSeconds) / usualFrameSeconds);
    if (length > Math.max(plausiblePx * frames, this.previous * steepestRise)) {
      this.doubtedX = dx;
      this.doubtedY = dy;
      return;
    }
    this.dx += dx;
    this.dy += dy;
    this.previous = length;
  }
}
