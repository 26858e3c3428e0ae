/** One frame's poses and the people in them, for the parts of a view that ask about the same things. */
import { Color } from "three";
import { bodyKind } from "../../generated/bridge";
import type { Frame, Member } from "../frame";
import type { ViewOptions } from "../game";
import type { Palette } from "../store/options";
import { type SignalColors, signalColors } from "./signal-colors";

/** A generated layout, such as `Hud`. */
interface Layout {
  readonly kind: number;
}

/** A game extends it with a field for each pose that a frame has at most one of: `hud = this.single(Hud)`. */
export class FrameReader {
  /** The slot of the player's own body, or -1. */
  you = -1;
  /** The record of that body among the poses, or -1. */
  body = -1;
  /** False in a kill cam or a replay, which must leave nothing behind: no mark on the map, and nothing said or stored. */
  live = true;
  signalColors = signalColors.standard;
  reducedMotion = false;
  private palette: Palette | undefined;
  private frame: Frame | undefined;
  /** The first record of each kind, or -1. A kind is one byte. */
  private readonly firstRecords = new Int16Array(256).fill(-1);
  private readonly colors = new Map<number, { css: string; color: Color }>();

  constructor(readonly member: (player: number) => Member | undefined) {}

  /** Call it first in each frame. */
  read(frame: Frame, options: ViewOptions): void {
    const { poses } = frame;
    this.frame = frame;
    this.you = frame.you;
    this.live = frame.view === "live";
    this.body = -1;
    if (options.palette !== this.palette) this.signalColors = this.signalColorsOf(options.palette);
    this.palette = options.palette;
    this.reducedMotion = options.reducedMotion;
    this.firstRecords.fill(-1);
    for (let i = poses.count - 1; i >= 0; i--) {
      this.firstRecords[poses.kind(i)] = i;
      if (poses.kind(i) === bodyKind && poses.slot(i) === frame.you) this.body = i;
    }
  }

  /** Whether this frame has a pose of that layout. */
  has({ kind }: Layout): boolean {
    return this.firstRecords[kind] !== -1;
  }

  /** Called when the player's palette changes. */
  protected signalColorsOf(palette: Palette): SignalColors {
    return signalColors[palette];
  }

  /** Makes a function that reads a field of the current frame's pose of that layout, or `absent` if there is none. */
  protected single({ kind }: Layout): (field: number, absent?: number) => number {
    return (field, absent = 0) => this.get(this.firstRecords[kind] ?? -1, field, absent);
  }

  isYou(player: number): boolean {
    return player >= 0 && player === this.you;
  }

  /** A field of a pose, or `absent` if the record is -1. */
  get(record: number, field: number, absent = 0): number {
    return record < 0 || !this.frame ? absent : this.frame.poses.get(record, field);
  }

  /** The colour that the room has given a player. It outlasts their leaving. */
  color(player: number): Readonly<Color> {
    let known = this.colors.get(player);
    if (!known) {
      known = { css: "", color: new Color() };
      this.colors.set(player, known);
    }
    const css = this.member(player)?.color;
    if (css && css !== known.css) {
      known.css = css;
      known.color.set(css);
    }
    return known.color;
  }

  name(player: number): string {
    return this.member(player)?.name ?? "Someone";
  }
}
