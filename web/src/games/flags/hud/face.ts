/** The player's own face. It shows their wounds, glances about, and reacts to what happens. */
import { Card, Constant } from "../../../generated/flags";
import { createCanvas, cssColor, element, flag, onChange, type Readout } from "../../../sdk";
import type { Reading } from "../reading";
import { characterOf } from "../runners/characters";
import type { Runner } from "../runners/runner";

/** Strokes on a grid of 48. An expression with no `lids` has open eyes. */
interface Expression {
  brows: string;
  mouth: string;
  /** What fills an open mouth. */
  inside?: string;
  lids?: string;
}

const ink = "#1c2238";
const expressions = {
  calm: { brows: "M13 20l8-1M35 20l-8-1", mouth: "M19 36q5 3 10 0" },
  weary: { brows: "M13 21l8-3M35 21l-8-3", mouth: "M19 38q5-3 10 0" },
  grin: { brows: "M13 19q4-3 8-1M35 19q-4-3-8-1", mouth: "M16 34h16q-1 7-8 7t-8-7z", inside: "#fff" },
  rage: { brows: "M13 18l9 4M35 18l-9 4", mouth: "M17 35h14v5H17zM22 35v5M26 35v5", inside: "#fff" },
  ouch: {
    brows: "M13 20l8-3M35 20l-8-3",
    mouth: "M20 38a4 4 0 1 0 0-.1z",
    inside: "#7a3434",
    lids: "M14 23l6 3-6 3M34 23l-6 3 6 3",
  },
  out: { brows: "", mouth: "M18 38l4-2 4 2 4-2", lids: "M14 23l6 6M20 23l-6 6M28 23l6 6M34 23l-6 6" },
} as const satisfies Record<string, Expression>;

/** Each point of health that is lost adds one. */
const wounds = [
  ["#0003", "M31 30h7v3h-7z"],
  ["#fbe9cf", "M9 32l8-3 1.5 4-8 3z"],
  ["#6b4a9c88", "M31 20a6 6 0 1 0 .1 0z"],
  ["#fff", "M7 13l34-5v6L7 19z"],
] as const;

const fringes = [
  "M6 22V10q0-6 8-6h20q8 0 8 6v12l-4-8q-12 2-20-3l-8 5z",
  "M5 21Q-1 0 24 0t19 21l-5-7H10z",
  "M5 34V11Q-1 1 10 2l4 2h20l4-2q11-1 5 9v23h-4V15H9v19z",
  "M6 21V9q0-5 8-5h20q8 0 8 5v12l-4-7H10zM17 42h14v4H17z",
  "M18 14L17 3l4 2 3-5 3 5 4-2-1 11-6 2z",
  "M3 20h5v12H3zM40 20h5v12h-5zM30 0h3v8h-3zM14 6h20v5H14z",
];

export class Face {
  private readonly pen: CanvasRenderingContext2D | null;
  private readonly carrying: Readout<boolean>;
  private expression: Expression = expressions.calm;
  private reaction: Expression = expressions.calm;
  private reactionLeft = 0;
  /** -1 looks left and 1 right. */
  private glance = 0;
  private shown: Expression | undefined;
  private readonly redraw = onChange<number>(() => this.draw());
  private changes = 0;

  constructor(
    parent: HTMLElement,
    private readonly reading: Reading,
  ) {
    const frame = element(parent, "fl-face");
    const canvas = frame.appendChild(createCanvas(192, 192));
    this.pen = canvas.getContext("2d");
    this.pen?.scale(4, 4);
    this.carrying = flag(frame, "fl-carrying");
  }

  grin(): void {
    this.react(expressions.grin, 1.6, 0);
  }

  /** `bearing` grows to the left of the view. */
  wince(bearing: number): void {
    this.react(expressions.ouch, 0.6, Math.abs(bearing) < 0.5 ? 0 : -Math.sign(bearing));
  }

  update(dt: number): void {
    const { own } = this.reading;
    if (!own) return;
    this.reactionLeft -= dt;
    if (this.reactionLeft <= 0)
      this.glance = this.reading.reducedMotion ? 0 : Math.round(Math.sin(Math.floor(own.seconds) * 2.4) * 0.7);
    this.expression = this.choose(own);
    if (this.expression !== this.shown) this.changes++;
    this.shown = this.expression;
    this.carrying(own.card(Card.carrying) > 0);
    this.redraw(((this.changes * 8 + own.character) * 8 + own.card(Card.health)) * 4 + this.glance);
  }

  private react(reaction: Expression, seconds: number, glance: number): void {
    this.reaction = reaction;
    this.reactionLeft = seconds;
    this.glance = glance;
  }

  private choose(own: Runner): Expression {
    if (own.down) return expressions.out;
    if (this.reactionLeft > 0) return this.reaction;
    if (own.hands >= Constant.HandsCharging || own.kick > 0.02 || own.move === Constant.MoveTackle)
      return expressions.rage;
    return own.card(Card.health) > 2 ? expressions.calm : expressions.weary;
  }

  private draw(): void {
    const { pen } = this;
    const { own } = this.reading;
    if (!pen || !own) return;
    const character = characterOf(own.character);
    pen.clearRect(0, 0, 48, 48);
    this.fill(cssColor(character.skin), "M7 14q0-8 8-8h18q8 0 8 8v23q0 9-9 9H16q-9 0-9-9z");
    this.fill(cssColor(character.hair), fringes[own.character] ?? "");
    for (const [color, outline] of wounds.slice(0, Constant.MaxHealth - own.card(Card.health)))
      this.fill(color, outline);
    pen.save();
    pen.translate(this.glance * 1.5, 0);
    this.drawFeatures(pen);
    pen.restore();
  }

  private drawFeatures(pen: CanvasRenderingContext2D): void {
    const { brows, mouth, inside, lids } = this.expression;
    Object.assign(pen, { strokeStyle: ink, lineWidth: 1.8, lineCap: "round", lineJoin: "round" });
    if (!lids) {
      this.fill("#fff", "M13 23h8v7h-8zM27 23h8v7h-8z");
      this.fill(ink, `M${15.3 + this.glance * 2} 24h4v5.5h-4zM${28.7 + this.glance * 2} 24h4v5.5h-4z`);
    }
    if (inside) this.fill(inside, mouth);
    pen.stroke(new Path2D(brows + mouth + (lids ?? "")));
  }

  private fill(color: string, outline: string): void {
    if (!this.pen) return;
    this.pen.fillStyle = color;
    this.pen.fill(new Path2D(outline));
  }
}
