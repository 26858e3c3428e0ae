/** A longer gap is a hidden tab or a stall, and animation resumes from the present. */
const longestStepSeconds = 0.25;

/** Calls `frame` once for each frame of the display, and measures the rate. */
export class FrameLoop {
  private request = 0;
  private last = performance.now();
  private frames = 0;
  private countedSince = this.last;

  /** `now` is in ms and `dt` in seconds. */
  constructor(private readonly frame: (now: number, dt: number) => void) {
    this.request = requestAnimationFrame(this.step);
  }

  /** Frames a second since the previous call. */
  measureRate(): number {
    const now = performance.now();
    const rate = (this.frames * 1000) / Math.max(1, now - this.countedSince);
    this.frames = 0;
    this.countedSince = now;
    return Math.round(rate);
  }

  stop(): void {
    cancelAnimationFrame(this.request);
  }

  private readonly step = (): void => {
    this.request = requestAnimationFrame(this.step);
    // The callback's own timestamp can lie before a packet that the core has already been given.
    const now = performance.now();
    const dt = Math.min((now - this.last) / 1000, longestStepSeconds);
    this.last = now;
    this.frames++;
    this.frame(now, dt);
  };
}
