/** Less than this is a worn stick's jitter. */
const jitter = 0.1;
/** A hat switch is one axis with a value for each direction, and it rests outside the range of -1 to 1. */
const beyondRange = 1.05;
/** Some drivers report a trigger as exactly 0 until it is first touched, when it leaps to the start of its travel. */
const triggerStart = -0.75;
/** An axis that stays centred for this many reads, about half a second, is a stick that was held when first seen. */
const settlingReads = 60;

export const isHat = (rest: number) => Math.abs(rest) > beyondRange;

/** One axis of a pad with no standard mapping. It may be a stick, a trigger, a hat switch or nothing at all. */
export class PadAxis {
  /** -1, 0 or 1, or a hat switch's own value. */
  rest: number;
  /** It is `rest` until the axis has been seen to move. */
  value: number;
  private moved = false;
  private centredFor = 0;

  constructor(
    private readonly first: number,
    private readonly mayBeTrigger: boolean,
  ) {
    this.value = this.rest = Math.round(first);
    this.read(first);
  }

  read(value: number): void {
    const leapt = this.mayBeTrigger && !this.moved && this.first === 0 && value < triggerStart;
    this.centredFor = Math.abs(value) < jitter ? this.centredFor + 1 : 0;
    if (isHat(value)) this.rest = value;
    else if (leapt) this.rest = -1;
    else if (this.centredFor === settlingReads) this.rest = 0;
    this.moved ||= Math.abs(value - this.first) > jitter;
    this.value = this.moved ? value : this.rest;
  }
}
