import { isHat } from "./pad-axis";
import { padButtons } from "./pad-buttons";
import { type PadLayout, type PadPart, type PadReader, type PadSource, padParts } from "./pad-reader";

/** A part is pressed above the first, and let go below the second. */
const pressedAt = 0.6;
const releasedAt = 0.25;

/** What is furthest from its rest by more than `threshold`. A trigger may be a button too, and then that is taken. */
function findPressed(
  { buttons, axes }: PadReader,
  threshold: number,
  stuck: ReadonlySet<number>,
): PadSource | undefined {
  const button = buttons.findIndex(({ value }, at) => value > threshold && !stuck.has(at));
  if (button >= 0) return { button };
  const travels = axes.map(({ value, rest }) => Math.abs(value - rest));
  const axis = travels.indexOf(Math.max(threshold, ...travels));
  const { value, rest } = axes[axis] ?? {};
  if (value === undefined || rest === undefined) return undefined;
  return { axis, full: isHat(rest) ? value : Math.sign(value - rest) };
}

const same = (a: PadSource, b: PadSource | undefined) => JSON.stringify(a) === JSON.stringify(b);

/** Learns a pad's layout, by asking for each of `padParts` in turn. */
export class PadLearner {
  readonly layout: PadLayout = {};
  private step = 0;
  /** The last answer has not been let go yet. */
  private held = false;
  /** The buttons that have been down from the start, as a wheel's switch may always be. */
  private stuck: Set<number> | undefined;

  /** Undefined once every part has been asked for. */
  get asking(): PadPart | undefined {
    return padParts[this.step];
  }

  skip(): void {
    this.step++;
  }

  /** Call it at each poll. Pressing A again skips, so the pad alone is enough. */
  read(pad: PadReader): void {
    this.stuck ??= new Set(pad.buttons.keys());
    for (const at of this.stuck) if ((pad.buttons[at]?.value ?? 0) < releasedAt) this.stuck.delete(at);
    const source = findPressed(pad, this.held ? releasedAt : pressedAt, this.stuck);
    const fresh = !this.held;
    this.held = source !== undefined;
    if (source && fresh) this.answer(source);
  }

  private answer(source: PadSource): void {
    const { layout, asking } = this;
    if (same(source, layout.A)) this.skip();
    const taken = Object.values(layout).some((other) => same(source, other));
    const needsAxis = this.step >= padButtons.length;
    if (!asking || taken || (needsAxis && "button" in source)) return;
    layout[asking] = source;
    this.step++;
  }
}
