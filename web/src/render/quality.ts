/** The quality tiers, and the choice between them from measured frame time. */

export type Quality = "low" | "medium" | "high";

/** What a quality costs. */
export interface Tier {
  /** The most device pixels drawn; a larger canvas is drawn smaller and stretched. */
  readonly maxPixels: number;
  /** The side of the shadow map in texels, or 0 for none. */
  readonly shadowTexels: number;
  /** Whether to draw what is only for show: bevels, boards, grass, distant woods. */
  readonly fine: boolean;
}

export const tiers: Readonly<Record<Quality, Tier>> = {
  low: { maxPixels: 1024 * 576, shadowTexels: 0, fine: false },
  medium: { maxPixels: 1920 * 1080, shadowTexels: 2048, fine: true },
  high: { maxPixels: 3840 * 2160, shadowTexels: 4096, fine: true },
};

const below: Record<Quality, Quality> = { low: "low", medium: "low", high: "medium" };
const above: Record<Quality, Quality> = { low: "medium", medium: "high", high: "high" };

const windowMs = 1500;
const slowFrameMs = 23;
/** A longer gap is a hidden tab or a page that is loading, and says nothing about drawing. */
const pauseMs = 1000;
const smoothWindowsToRise = 8;
/** A tier gets a second try, as the first may have met a busy moment. */
const tries = 2;

/** Steps down a tier when most frames are slow, and back up after a long smooth run. */
export class Governor {
  private readonly failures: Record<Quality, number> = { low: 0, medium: 0, high: 0 };
  private elapsedMs = 0;
  private frames = 0;
  private slowFrames = 0;
  private smoothWindows = 0;
  quality: Quality;

  constructor(private readonly ceiling: Quality) {
    this.quality = ceiling;
  }

  /** Counts one frame, by the time since the one before. */
  record(frameMs: number): void {
    if (frameMs > pauseMs) return;
    this.elapsedMs += frameMs;
    this.frames++;
    if (frameMs > slowFrameMs) this.slowFrames++;
    if (this.elapsedMs < windowMs) return;
    this.judge(this.slowFrames / this.frames);
    this.elapsedMs = this.frames = this.slowFrames = 0;
  }

  private judge(slowShare: number): void {
    this.smoothWindows = slowShare < 0.05 ? this.smoothWindows + 1 : 0;
    if (slowShare > 0.4) {
      this.failures[this.quality]++;
      this.quality = below[this.quality];
    } else if (this.smoothWindows >= smoothWindowsToRise && this.quality !== this.ceiling) {
      this.smoothWindows = 0;
      if (this.failures[above[this.quality]] < tries) this.quality = above[this.quality];
    }
  }
}
