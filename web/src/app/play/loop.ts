import { FramePacer } from "./pacer";

/** A longer gap is a hidden tab or a stall, and animation resumes from the present. */
const maxStepSeconds = 0.25;
/** A late frame's timestamp is at most this old, because the core has had newer packets since. */
const oldestBeatMs = 8;

/** Calls `frame` once for each frame of the display, and measures the rate. */
export class FrameLoop {
  private readonly pacer = new FramePacer();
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

  private readonly step = (beat: number): void => {
    this.request = requestAnimationFrame(this.step);
    const now = this.pacer.next(Math.max(beat, performance.now() - oldestBeatMs));
    const dt = Math.max(0, Math.min((now - this.last) / 1000, maxStepSeconds));
    this.last = now;
    this.frames++;
    this.frame(now, dt);
  };
}
