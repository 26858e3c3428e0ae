import { isHat, PadAxis } from "./pad-axis";
import { padButtons } from "./pad-buttons";

/** The standard gamepad's buttons, and then its axes, which are positive to the right and down. */
export const padParts = [...padButtons, "LeftX", "LeftY", "RightX", "RightY"] as const;
export type PadPart = (typeof padParts)[number];

/** Where a pad reports a part: a button, or an axis and its value when the part is fully pressed. */
export type PadSource = { button: number } | { axis: number; full: number };
export type PadLayout = Partial<Record<PadPart, PadSource>>;

/** The left stick is the first two axes of every pad. */
const leftStickAxes = 2;
/** A hat switch's eight directions are 2/7 apart, so this takes in the diagonals on either side of one. */
const hatReach = 0.35;

/** Reads any pad as the standard one. */
export class PadReader {
  readonly id: string;
  readonly standard: boolean;
  /** One for each of `padParts`. */
  readonly values = new Float64Array(padParts.length);
  /** The pad's own axes, if it has no standard mapping. */
  readonly axes: readonly PadAxis[];
  buttons: Gamepad["buttons"];

  /** `layout` is the player's own mapping. Without one, a pad that has no standard mapping is guessed at. */
  constructor(
    pad: Gamepad,
    public layout: PadLayout | undefined,
  ) {
    this.id = pad.id;
    this.standard = pad.mapping === "standard";
    this.buttons = pad.buttons;
    this.axes = this.standard ? [] : pad.axes.map((value, at) => new PadAxis(value, at >= leftStickAxes));
  }

  read({ buttons, axes }: Gamepad): void {
    const { values, layout } = this;
    this.buttons = buttons;
    for (let at = 0; at < this.axes.length; at++) this.axes[at]?.read(axes[at] ?? 0);
    for (let at = 0; at < values.length; at++) {
      const axis = at - padButtons.length;
      if (layout) values[at] = this.valueAt(layout[padParts[at] as PadPart]);
      else if (axis < 0) values[at] = buttons[at]?.value ?? 0;
      else values[at] = this.standard ? (axes[axis] ?? 0) : this.guessStick(axis);
    }
  }

  private valueAt(source: PadSource | undefined): number {
    if (!source) return 0;
    if ("button" in source) return this.buttons[source.button]?.value ?? 0;
    const axis = this.axes[source.axis];
    if (!axis || axis.value === axis.rest || axis.rest === source.full) return 0;
    if (!isHat(axis.rest)) return (axis.value - axis.rest) / (source.full - axis.rest);
    // Up is -1, and the diagonal before it is 1.
    const beside = Math.abs(axis.value - source.full) < hatReach || (source.full === -1 && axis.value === 1);
    return beside ? 1 : 0;
  }

  /** Only an axis that rests in the middle is a stick's. The right stick is the first two such after the left. */
  private guessStick(wanted: number): number {
    let found = 0;
    for (let at = 0; at < this.axes.length; at++) {
      const axis = this.axes[at] as PadAxis;
      if (at >= leftStickAxes && axis.rest !== 0) continue;
      if (found === wanted) return axis.rest === 0 ? axis.value : 0;
      found++;
    }
    return 0;
  }
}
