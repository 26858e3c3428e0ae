/** Lines of text in any script, drawn by the browser into the cells of one texture. */
import { CanvasTexture, SRGBColorSpace } from "three";
import { createCanvas } from "../readouts";
import type { Cell } from "./sprites";

const cellWidth = 512;
const cellHeight = 64;
const columns = 2;
const margin = 8;
const font = '800 42px Inter, "SF Pro Text", "Segoe UI", Roboto, "Noto Sans", Arial, sans-serif';

/** A cell of text. `aspect` is its width over its height. */
export interface Line extends Cell {
  text: string;
  aspect: number;
  width: number;
  lastUse: number;
}

export class TextAtlas {
  readonly texture: CanvasTexture;
  /** Plain white, from the middle of the first cell. */
  readonly solid: Cell;
  private readonly pen: CanvasRenderingContext2D;
  private readonly lines: Line[] = [];
  private readonly byText = new Map<string, Line>();
  private uses = 0;

  /** It holds one line fewer than twice its `rows`. */
  constructor(private readonly rows = 24) {
    this.solid = { u: 0.25, v: 1 - 0.5 / rows, width: 0, height: 0 };
    const canvas = createCanvas(columns * cellWidth, rows * cellHeight);
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("The browser cannot draw text on a canvas.");
    this.pen = Object.assign(pen, { font, textBaseline: "middle", lineJoin: "round", lineWidth: 10 });
    Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#101a33" }).fillRect(0, 0, cellWidth, cellHeight - margin);
    this.texture = new CanvasTexture(canvas);
    this.texture.colorSpace = SRGBColorSpace;
    for (let n = 1; n < columns * rows; n++) {
      const [u, v] = [(n % columns) / columns, 1 - (Math.floor(n / columns) + 1) / rows];
      this.lines.push({ u, v, width: 0, height: 1 / rows, text: "", aspect: 0, lastUse: 0 });
    }
  }

  /** The cell that holds the text. New text takes the cell that has gone unused longest. */
  line(text: string): Line {
    const line = this.byText.get(text) ?? this.write(text);
    line.lastUse = ++this.uses;
    return line;
  }

  private write(text: string): Line {
    const line = this.lines.reduce((oldest, other) => (other.lastUse < oldest.lastUse ? other : oldest));
    this.byText.delete(line.text);
    this.byText.set(text, line);
    const { pen, rows } = this;
    const [left, top] = [line.u * columns * cellWidth, Math.round((1 - line.v) * rows - 1) * cellHeight];
    const width = Math.max(1, Math.min(pen.measureText(text).width, cellWidth - 2 * margin));
    pen.save();
    // Stacked accents would otherwise spill into the next name.
    pen.beginPath();
    pen.rect(left, top, cellWidth, cellHeight);
    pen.clip();
    pen.clearRect(left, top, cellWidth, cellHeight);
    pen.strokeText(text, left + margin, top + cellHeight / 2 + 2, width);
    pen.fillText(text, left + margin, top + cellHeight / 2 + 2, width);
    pen.restore();
    this.texture.needsUpdate = true;
    line.text = text;
    line.aspect = (width + 2 * margin) / cellHeight;
    line.width = (width + 2 * margin) / (columns * cellWidth);
    return line;
  }
}
