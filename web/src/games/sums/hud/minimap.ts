/** The whole town in small: its quarters and props, the squares that have people in them, and those in view. */
import { Vector3 } from "three";
import { Constant, Crowd } from "../../../generated/sums";
import { createCanvas, cssColor, type Piece, type Records } from "../../../sdk";
import { findKind } from "../../../sdk/render";
import { gold, joyPink, navy } from "../palette";
import type { Person } from "../people/person";
import { grounds } from "../town/grounds";
import { models } from "../town/plots";

const { worldHalf, crowdSide } = Constant;
/** The canvas has so many pixels to the metre. */
const scale = 1.25;
const side = 2 * worldHalf * scale;
const square = (2 * worldHalf) / crowdSide;
const redrawSeconds = 0.125;
const [navyText, goldText, pinkText] = [cssColor(navy), cssColor(gold), cssColor(joyPink)];

function makePen(): CanvasRenderingContext2D {
  const pen = createCanvas(side, side).getContext("2d");
  if (!pen) throw new Error("The browser cannot draw on a canvas.");
  pen.setTransform(scale, 0, 0, scale, side / 2, side / 2);
  return pen;
}

export class Minimap {
  /** The middle of the nearest square with someone else in it, if `hasCompany`. */
  readonly company = new Vector3();
  hasCompany = false;
  private readonly town = makePen();
  private readonly pen = makePen();
  private readonly middle = new Vector3();
  private due = 0;

  constructor(parent: HTMLElement, scenery: readonly Piece[]) {
    Object.assign(parent.appendChild(this.pen.canvas), { role: "img", ariaLabel: "Map of the town" });
    for (const { role, min, max, solid } of scenery) {
      this.town.fillStyle = cssColor(models[role]?.color ?? 0x9aa5c4);
      this.town.globalAlpha = role in grounds || !solid ? 1 : 0.6;
      if (role in models) this.town.fillRect(min[0], min[2], max[0] - min[0], max[2] - min[2]);
    }
  }

  show(poses: Records, people: readonly Person[], own: Person | undefined, dt: number): void {
    this.due -= dt;
    if (this.due > 0) return;
    this.due = redrawSeconds;
    const { pen } = this;
    pen.drawImage(this.town.canvas, -worldHalf, -worldHalf, 2 * worldHalf, 2 * worldHalf);
    this.showCrowd(poses, own);
    pen.fillStyle = navyText;
    for (const { present, out, feet } of people)
      if (present && !out) pen.fillRect(Math.round(feet.x) - 2, Math.round(feet.z) - 2, 4, 4);
    if (own) this.showOwn(own);
  }

  private showCrowd(poses: Records, own: Person | undefined): void {
    const { pen, middle, company } = this;
    const crowd = findKind(poses, Crowd.kind);
    this.hasCompany = false;
    pen.fillStyle = pinkText;
    pen.globalAlpha = 0.7;
    for (let row = 0; row < crowdSide && crowd >= 0; row++) {
      const bits = poses.get(crowd, Crowd.row0 + row);
      for (let column = 0; bits >> column > 0; column++) {
        if (((bits >> column) & 1) === 0) continue;
        middle.set((column + 0.5) * square - worldHalf, 0, (row + 0.5) * square - worldHalf);
        pen.fillRect(middle.x - square / 2 + 1, middle.z - square / 2 + 1, square - 2, square - 2);
        // Anyone in a square that is this near is known exactly, and it may be the player's own.
        if (!own || middle.distanceTo(own.feet) < Constant.sightRange) continue;
        if (!this.hasCompany || middle.distanceTo(own.feet) < company.distanceTo(own.feet)) company.copy(middle);
        this.hasCompany = true;
      }
    }
    pen.globalAlpha = 1;
  }

  private showOwn({ feet, yaw }: Person): void {
    const { pen } = this;
    pen.save();
    pen.translate(feet.x, feet.z);
    pen.rotate(-yaw);
    pen.beginPath();
    pen.moveTo(0, -12);
    pen.lineTo(9, 9);
    pen.lineTo(0, 4);
    pen.lineTo(-9, 9);
    pen.closePath();
    pen.lineJoin = "round";
    pen.lineWidth = 5;
    pen.strokeStyle = navyText;
    pen.fillStyle = goldText;
    pen.stroke();
    pen.fill();
    pen.restore();
  }
}
