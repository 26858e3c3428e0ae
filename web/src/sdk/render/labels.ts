/** Names, bars and numbers in the world. Walls hide them, so none gives a position away. */
import { Color, type Vector3Like } from "three";
import { white } from "./batch";
import { signalColors } from "./signal-colors";
import { Sprites } from "./sprites";
import { TextAtlas } from "./text-atlas";

const backing = new Color(0x101a33);

export class Labels extends Sprites {
  /** What the bars are coloured by. */
  signalColors = signalColors.standard;

  constructor(
    capacity: number,
    private readonly lettering = new TextAtlas(),
  ) {
    super(lettering.texture, capacity);
    this.renderOrder = 3;
  }

  /** Letters text ahead of play, so that its first showing costs no upload. */
  prepare(texts: Iterable<string>): void {
    for (const text of texts) this.lettering.line(text);
  }

  /** Text of a height in metres, standing `lift` above a point. */
  text(text: string, at: Vector3Like, lift: number, height: number, color = white, alpha = 1): void {
    const line = this.lettering.line(text);
    this.anchor(at);
    this.ink(color, alpha);
    this.put(line, 0, lift + height / 2, height * line.aspect, height);
  }

  /** A health bar that stands on a point, filled to a share from 0 to 1. */
  bar(share: number, at: Vector3Like, width: number, height: number): void {
    const border = height * 0.2;
    const inner = width - 2 * border;
    this.anchor(at);
    this.ink(backing, 0.9);
    this.put(this.lettering.solid, 0, height / 2, width, height);
    this.ink(share > 0.7 ? this.signalColors.good : share > 0.35 ? this.signalColors.warn : this.signalColors.bad, 1);
    this.put(this.lettering.solid, (inner * (share - 1)) / 2, height / 2, inner * share, height - 2 * border);
  }
}
