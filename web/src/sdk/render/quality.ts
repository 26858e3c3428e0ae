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

/** The qualities that can be chosen under a ceiling. */
export function qualitiesUpTo(ceiling: Quality): Quality[] {
  return order.slice(0, order.indexOf(ceiling) + 1);
}

const order: readonly Quality[] = ["low", "medium", "high"];

/** The steps ("rungs") of automatic quality, cheapest first. Below low, only the resolution falls. */
const rungs: readonly { quality: Quality; pixelShare: number }[] = [
  { quality: "low", pixelShare: 0.5 },
  ...order.map((quality) => ({ quality, pixelShare: 1 })),
];

const windowMs = 1500;
/** A frame is slow once it takes this many refresh periods. */
const slowBeats = 1.38;
/** Browsers that save power hold a page to 30 frames a second. */
const beatMs = { usual: 1000 / 60, held: 1000 / 30 };
/** One such gap is a hidden tab or a page that is loading, and says nothing about drawing. A run of them does. */
const pauseMs = { least: 1000, most: 5000 };
const smoothWindowsToRise = 8;
/** A rung gets a second try, as the first may have met a busy moment. */
const tries = 2;

/** Steps down when most frames are slow, and back up after a long smooth run. */
export class QualityGovernor {
  private readonly failures = rungs.map(() => 0);
  private readonly top: number;
  private rung: number;
  private beat = beatMs.usual;
  private paused = false;
  private elapsedMs = 0;
  private frames = 0;
  private slowFrames = 0;
  private quickFrames = 0;
  private smoothWindows = 0;
  /** How many measuring windows in a row have run at the capped 30 frames a second. */
  private heldWindows = 0;

  constructor(readonly ceiling: Quality) {
    this.top = this.rung = order.indexOf(ceiling) + 1;
  }

  get quality(): Quality {
    return rungs[this.rung]?.quality ?? "low";
  }

  /** The share of the tier's pixels to draw. */
  get pixelShare(): number {
    return rungs[this.rung]?.pixelShare ?? 1;
  }

  /** Counts one frame, by the time since the one before. */
  record(frameMs: number): void {
    const wasPaused = this.paused;
    this.paused = frameMs > pauseMs.least;
    if (frameMs > pauseMs.most || (this.paused && !wasPaused)) return;
    this.elapsedMs += frameMs;
    this.frames++;
    if (frameMs > this.beat * slowBeats) this.slowFrames++;
    if (frameMs < beatMs.usual * slowBeats) this.quickFrames++;
    if (this.elapsedMs < windowMs) return;
    this.judge();
    this.elapsedMs = this.frames = this.slowFrames = this.quickFrames = 0;
  }

  private judge(): void {
    const slowShare = this.slowFrames / this.frames;
    const held = Math.abs(this.elapsedMs / this.frames - beatMs.held) < 1.5;
    this.heldWindows = held ? this.heldWindows + 1 : 0;
    this.smoothWindows = slowShare < 0.05 ? this.smoothWindows + 1 : 0;
    if (this.quickFrames > this.frames / 2) this.beat = beatMs.usual;
    if (slowShare > 0.4) this.descend();
    else if (this.smoothWindows >= smoothWindowsToRise) this.rise();
  }

  private descend(): void {
    if (this.rung > 0) {
      this.failures[this.rung] = (this.failures[this.rung] ?? 0) + 1;
      this.rung--;
    } else if (this.heldWindows > this.top) {
      // Every rung has run at the same 30 frames a second, so the limit is the display's.
      this.beat = beatMs.held;
      this.rung = this.top;
    }
  }

  private rise(): void {
    this.smoothWindows = 0;
    if (this.rung < this.top && (this.failures[this.rung + 1] ?? 0) < tries) this.rung++;
  }
}
