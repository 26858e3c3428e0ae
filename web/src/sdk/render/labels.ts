/** Names, bars and numbers in the world. Walls hide them, so none gives a position away. */
import { type Camera, Color, Vector3, type Vector3Like } from "three";
import { white } from "./batch";
import { LabelBox, type LabelLayout } from "./label-layout";
import { signalColors } from "./signal-colors";
import { Sprites } from "./sprites";
import { TextAtlas } from "./text-atlas";

const backing = new Color(0x101a33);

/** A text of this frame. `sprite` is -1 once `declutter` has dealt with it. */
class Written {
  sprite = -1;
  readonly at = new Vector3();
  /** In metres from `at`, across the view. */
  readonly box = new LabelBox();
}

export class Labels extends Sprites {
  /** What the bars are coloured by. */
  signalColors = signalColors.standard;
  private readonly written: Written[] = [];
  private textCount = 0;
  /** Those of the text in hand. As arguments of `write`, they would be boxed on the heap. */
  private lift = 0;
  private height = 0;

  constructor(
    capacity: number,
    private readonly lettering = new TextAtlas(),
  ) {
    super(lettering.texture, capacity);
    this.renderOrder = 3;
  }

  override begin(): void {
    super.begin();
    this.textCount = 0;
  }

  widthOf(text: string, height: number): number {
    return height * this.lettering.line(text).aspect;
  }

  /** Letters text ahead of play, so that its first showing costs no upload. */
  prepare(texts: Iterable<string>): void {
    for (const text of texts) this.lettering.line(text);
  }

  /** Text of a height in metres, standing `lift` above a point. */
  text(text: string, at: Vector3Like, lift: number, height: number, color = white, alpha = 1): void {
    this.ink(color, alpha);
    this.lift = lift;
    this.height = height;
    this.write(text, at);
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

  /**
   * Leaves out each text that would overlap a nearer one, or what `layout` holds already, as seen a metre in front of the
   * eye. Nearer ones go first, so a text behind a wall takes no room from one in plain view. Call it after the last `text`.
   */
  declutter(camera: Camera, layout: LabelLayout): void {
    for (let n = 0; n < this.textCount; n++) this.written[n]?.at.applyMatrix4(camera.matrixWorldInverse);
    for (let text = this.nearestLeft(); text; text = this.nearestLeft()) {
      const { at, box } = text;
      box
        .add(at)
        .divideScalar(-at.z)
        .resize(box.across / -at.z, box.tall / -at.z);
      if (!layout.claim(box)) this.hide(text.sprite);
      text.sprite = -1;
    }
  }

  private write(text: string, at: Vector3Like): void {
    const { lift, height } = this;
    const line = this.lettering.line(text);
    const written = this.written[this.textCount] ?? new Written();
    this.written[this.textCount++] = written;
    written.sprite = this.geometry.instanceCount;
    written.at.copy(at);
    written.box.set(0, lift + height / 2).resize(height * line.aspect, height);
    this.anchor(at);
    this.put(line, 0, lift + height / 2, height * line.aspect, height);
  }

  private nearestLeft(): Written | undefined {
    let nearest: Written | undefined;
    for (let n = 0; n < this.textCount; n++) {
      const text = this.written[n] as Written;
      if (text.sprite >= 0 && text.at.z < 0 && (!nearest || text.at.z > nearest.at.z)) nearest = text;
    }
    return nearest;
  }
}
