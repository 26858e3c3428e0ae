import type { LinkConditions } from "../../net/impairment";
import type { Range } from "../../sdk/store/options";
import { Store } from "../../sdk/store/store";
import type { NetStats, Techniques } from "../../wasm/types";

export const lagRange: Range = { min: 0, max: 1000, step: 25 };
export const lossRange: Range = { min: 0, max: 50, step: 1 };

export const techniques = ["prediction", "interpolation", "lagCompensation"] as const;

/** Ten samples a second for twelve seconds. */
const sampleMs = 100;
export const historyLength = 120;

export interface LabState extends LinkConditions, Techniques {
  open: boolean;
}

function bound(value: number, { min, max }: Range): number {
  return Number.isFinite(value) ? Math.max(min, Math.min(max, value)) : min;
}

/** The newest samples of one measure, oldest first. */
export class Series {
  readonly samples = new Float32Array(historyLength);

  push(sample: number): void {
    this.samples.copyWithin(0, 1);
    this.samples[historyLength - 1] = sample;
  }

  /** The sum over the last second. */
  lastSecond(): number {
    return this.samples.subarray(-1000 / sampleMs).reduce((sum, sample) => sum + sample, 0);
  }

  get newest(): number {
    return this.samples[historyLength - 1] ?? 0;
  }
}

/** The net lab's switches, and the recent history of the link that it graphs. */
export class Lab {
  readonly state: Store<LabState>;
  readonly rttMs = new Series();
  readonly lossPercent = new Series();
  /** The worst of each sample's frames, since the peaks are what a player feels. */
  readonly stalenessMs = new Series();
  readonly bytesIn = new Series();
  readonly bytesOut = new Series();
  readonly corrections = new Series();
  drawnBehindMs = 0;

  private dueAt = 0;
  private stalest = 0;
  private readonly totals = { bytesIn: 0, bytesOut: 0, mispredictions: 0 };

  constructor({ lagMs, lossPercent }: LinkConditions) {
    const allOn = { prediction: true, interpolation: true, lagCompensation: true };
    this.state = new Store<LabState>({ open: false, ...allOn, lagMs: 0, lossPercent: 0 });
    this.impair(lagMs, lossPercent);
  }

  impair(lagMs: number, lossPercent: number): void {
    this.state.update({ lagMs: bound(lagMs, lagRange), lossPercent: bound(lossPercent, lossRange) });
  }

  toggle(name: keyof Techniques | "open"): void {
    this.state.update({ [name]: !this.state.value[name] });
  }

  /** Reports whether the lab took the action, which is one of `labActions`. */
  press(action: string): boolean {
    const { open, lagMs, lossPercent } = this.state.value;
    if (!open) return false;
    const technique = techniques.find((name) => name === action);
    if (technique) this.toggle(technique);
    else if (action === "lessLag") this.impair(lagMs - lagRange.step, lossPercent);
    else if (action === "moreLag") this.impair(lagMs + lagRange.step, lossPercent);
    else if (action === "lessLoss") this.impair(lagMs, lossPercent - lossRange.step);
    else if (action === "moreLoss") this.impair(lagMs, lossPercent + lossRange.step);
    else return false;
    return true;
  }

  /** Call it in each frame. */
  sample(now: number, stats: NetStats): void {
    this.stalest = Math.max(this.stalest, stats.stalenessMs);
    if (now < this.dueAt) return;
    // A slow frame spans several samples, which share what it brought.
    const due = Math.min(Math.floor((now - this.dueAt) / sampleMs) + 1, historyLength);
    const { totals } = this;
    for (let n = 0; n < due; n++) {
      this.rttMs.push(stats.rttMs);
      this.lossPercent.push(stats.loss * 100);
      this.stalenessMs.push(this.stalest);
      // The totals start again with each connection.
      this.bytesIn.push(Math.max(0, stats.bytesIn - totals.bytesIn) / due);
      this.bytesOut.push(Math.max(0, stats.bytesOut - totals.bytesOut) / due);
      this.corrections.push(Math.max(0, stats.mispredictions - totals.mispredictions) / due);
    }
    totals.bytesIn = stats.bytesIn;
    totals.bytesOut = stats.bytesOut;
    totals.mispredictions = stats.mispredictions;
    this.drawnBehindMs = stats.drawnBehindMs;
    this.stalest = 0;
    this.dueAt = (Math.floor(now / sampleMs) + 1) * sampleMs;
  }
}
