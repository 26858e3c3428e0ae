/** One frame's poses and the people in them, for the parts of a view that ask about the same things. */
import { Color } from "three";
import type { Frame, Member } from "../frame";

/** Every game's first kind is a player's body. */
const bodyKind = 1;

export class Reader {
  /** The slot of the player's own body, or -1. */
  you = -1;
  /** The record of that body among the poses, or -1. */
  body = -1;
  private frame: Frame | undefined;
  private readonly colors = new Map<number, { css: string; color: Color }>();

  constructor(readonly member: (player: number) => Member | undefined) {}

  read(frame: Frame): void {
    const { poses } = frame;
    this.frame = frame;
    this.you = frame.you;
    this.body = -1;
    for (let i = 0; i < poses.count; i++) if (poses.kind(i) === bodyKind && poses.slot(i) === frame.you) this.body = i;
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
