/** The picture of a clip: the game's canvas, and the little of the HUD that a clip needs. */
import type { Stage } from "../../sdk/render/stage";
import { clipSize } from "./format";

/** What is drawn over a frame. */
export interface Overlay {
  /** What the clip is of. */
  title: string;
  /** Whom it follows. It may be empty. */
  name: string;
  crosshair: boolean;
}

export class Picture {
  readonly canvas = document.createElement("canvas");
  private readonly pen: CanvasRenderingContext2D;
  /** The measure of all that is drawn over the game, in pixels. */
  private readonly unit: number;
  private readonly tokens: Readonly<Record<"font" | "text" | "accent" | "glass" | "ink", string>>;

  /** Until `close`, the stage draws in the clip's shape whatever the window does, and the page shows that between bars. */
  constructor(
    private readonly source: HTMLCanvasElement,
    private readonly stage: Stage,
  ) {
    const size = clipSize(stage.quality);
    const pen = Object.assign(this.canvas, size).getContext("2d", { alpha: false });
    if (!pen) throw new Error("the browser gave no canvas to draw on");
    this.pen = pen;
    this.unit = size.height / 36;
    const style = getComputedStyle(source);
    const token = (name: string) => style.getPropertyValue(name);
    this.tokens = {
      font: token("--font"),
      text: token("--color-text"),
      accent: token("--color-accent"),
      glass: token("--color-glass"),
      ink: token("--color-ink"),
    };
    stage.fixSize(size);
    Object.assign(source.style, { objectFit: "contain", background: this.tokens.ink });
  }

  close(): void {
    this.stage.fixSize(undefined);
    Object.assign(this.source.style, { objectFit: "", background: "" });
  }

  /** Call it in the animation frame in which the game was drawn, after which a WebGL canvas is blank. */
  draw({ title, name, crosshair }: Overlay): void {
    this.pen.drawImage(this.source, 0, 0, this.canvas.width, this.canvas.height);
    if (crosshair) this.drawCrosshair();
    this.drawCaption(title.toUpperCase(), name);
  }

  private drawCrosshair(): void {
    const { pen, unit, tokens } = this;
    const [x, y] = [this.canvas.width / 2, this.canvas.height / 2];
    const [near, far] = [unit * 0.6, unit * 1.2];
    pen.beginPath();
    pen.arc(x, y, unit / 20, 0, 2 * Math.PI);
    for (const side of [-1, 1]) {
      pen.moveTo(x + side * near, y);
      pen.lineTo(x + side * far, y);
      pen.moveTo(x, y + side * near);
      pen.lineTo(x, y + side * far);
    }
    pen.lineCap = "round";
    Object.assign(pen, { strokeStyle: tokens.ink, lineWidth: unit / 5 + 2 }).stroke();
    Object.assign(pen, { strokeStyle: tokens.text, lineWidth: unit / 5 }).stroke();
  }

  /** It lies at the top left, clear of the weapon and of a video player's controls. */
  private drawCaption(title: string, name: string): void {
    const { pen, unit, tokens } = this;
    const lines = [
      { text: title, font: `700 ${unit * 0.8}px ${tokens.font}`, fillStyle: tokens.accent, baseline: 2.25 },
      { text: name, font: `900 ${unit * 1.3}px ${tokens.font}`, fillStyle: tokens.text, baseline: 3.7 },
    ].filter(({ text }) => text);
    const widths = lines.map(({ text, font }) => Object.assign(pen, { font }).measureText(text).width);
    const width = Math.min(Math.max(...widths), this.canvas.width - unit * 3.5);
    pen.beginPath();
    pen.roundRect(unit, unit, width + unit * 1.5, unit * (name ? 3.4 : 1.9), unit * 0.6);
    Object.assign(pen, { fillStyle: tokens.glass }).fill();
    for (const { text, font, fillStyle, baseline } of lines) {
      Object.assign(pen, { font, fillStyle }).fillText(text, unit * 1.75, unit * baseline, width);
    }
  }
}
