/** Signs that show through walls where the flags, the base, the weapons and the next gate are. One out of view waits at the edge. */
import { CanvasTexture, type Color, Group, type PerspectiveCamera, SRGBColorSpace, Vector3 } from "three";
import { Card, Constant, Contest, Flag, Hud, Lap, Pickup } from "../../../generated/flags";
import { createCanvas, type Records } from "../../../sdk";
import {
  type Cell,
  halfHeight,
  LabelBox,
  LabelLayout,
  Labels,
  readPoint,
  Sprites,
  smoothstep,
  white,
} from "../../../sdk/render";
import { type Reading, teams } from "../reading";
import { weapons } from "../weapons/weapons";

/** Outlines on a grid of 24. The first two are the teams' emblems. */
const outlines = [
  "M12 3L22 20H2z",
  "M12 2.5a9.5 9.5 0 1 0 .01 0zM12 8a4 4 0 1 1-.01 0z",
  "M12 2L22 12H19V21H5V12H2z",
  "M12 2L21 12L12 22L3 12z",
  "M22 12L15 18V6z",
];
const cellOf = (n: number): Cell => ({ u: n / outlines.length, v: 0, width: 1 / outlines.length, height: 1 });
const emblems = [cellOf(0), cellOf(1)] as const;
const [home, gate, pointer] = [cellOf(2), cellOf(3), cellOf(4)];
const countdown = Array.from({ length: Constant.ReturnSeconds + 1 }, (_, seconds) => String(seconds));
/** Markers stay within this share of the picture, clear of the plates at its edges. */
const [reachAcross, reachUp] = [0.82, 0.58];

function drawOutlines(): CanvasTexture {
  const side = 96;
  const canvas = createCanvas(side * outlines.length, side);
  const pen = canvas.getContext("2d");
  outlines.forEach((outline, n) => {
    if (!pen) return;
    Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#101a33", lineWidth: 3.2, lineJoin: "round" });
    pen.setTransform(side / 24, 0, 0, side / 24, n * side, 0);
    pen.stroke(new Path2D(outline));
    pen.fill(new Path2D(outline));
  });
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}

class Shapes extends Sprites {
  show(shape: Cell, at: Vector3, size: number, color: Readonly<Color>, alpha: number): void {
    this.anchor(at);
    this.ink(color, alpha);
    this.put(shape, 0, 0, size, size);
  }

  /** Adds an arrowhead beside the last shape. */
  point(at: Vector3, size: number, bearing: number): void {
    this.anchor(at, bearing);
    this.put(pointer, size * 0.55, 0, size, size);
  }
}

export class Markers extends Group {
  /** The room that the markers take, which other labels keep out of. */
  readonly layout = new LabelLayout();
  private readonly box = new LabelBox();
  private readonly shapes = new Shapes(drawOutlines(), 12);
  private readonly words = new Labels(8);
  private readonly point = new Vector3();
  private readonly rack = new Vector3();

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly reading: Reading,
  ) {
    super();
    this.shapes.material.depthTest = this.words.material.depthTest = false;
    this.shapes.renderOrder = this.words.renderOrder = 4;
    this.words.prepare([
      "Take",
      "Defend",
      "Chase",
      "Escort",
      "Return",
      "Capture",
      "Flag away",
      "Weapons",
      ...countdown,
    ]);
    this.add(this.shapes, this.words);
  }

  draw(poses: Records): void {
    const { reading, point } = this;
    this.shapes.begin();
    this.words.begin();
    this.layout.begin();
    if (reading.contest(Contest.over)) return;
    if (!reading.timed) for (const team of teams) this.markFlag(team);
    else if (reading.own && !reading.lap(Lap.finished)) {
      point.set(reading.lap(Lap.x), reading.lap(Lap.y) + 2.8, reading.lap(Lap.z));
      this.mark(gate, white, "", "");
    }
    if (!reading.timed && reading.hud(Hud.owned) === 0) this.markNearestRack(poses);
  }

  private markNearestRack(poses: Records): void {
    const { point, rack } = this;
    const { own } = this.reading;
    if (!own || own.down || own.move === Constant.MoveDrive) return;
    let least = Number.POSITIVE_INFINITY;
    for (let i = 0; i < poses.count; i++) {
      if (poses.kind(i) !== Pickup.kind || !weapons[poses.get(i, Pickup.item)]) continue;
      const distance = readPoint(poses, i, rack).distanceTo(own.feet);
      if (distance >= least) continue;
      least = distance;
      point.copy(rack).y += 2.6;
    }
    if (Number.isFinite(least)) this.mark(gate, white, "Weapons", "");
  }

  private markFlag(team: number): void {
    const { reading, point } = this;
    const state = reading.flag(team, Flag.state);
    const ours = team === reading.team;
    if (state < 0 || reading.isYou(reading.flag(team, Flag.carrier))) return;
    if (ours && reading.own?.card(Card.carrying)) {
      point.set(reading.flag(team, Flag.homeX), reading.flag(team, Flag.homeY) + 4, reading.flag(team, Flag.homeZ));
      this.mark(home, reading.tint(team), state === Constant.FlagHome ? "Capture" : "Flag away", "");
      if (state === Constant.FlagHome) return;
    }
    const carried = state === Constant.FlagCarried;
    const dropped = state === Constant.FlagDropped;
    const order = carried ? (ours ? "Chase" : "Escort") : !ours ? "Take" : dropped ? "Return" : "Defend";
    point.set(
      reading.flag(team, Flag.x),
      reading.flag(team, Flag.y) + (carried ? 3.6 : 4.2),
      reading.flag(team, Flag.z),
    );
    const left = dropped ? (countdown[reading.flag(team, Flag.seconds)] ?? "") : "";
    this.mark(emblems[team - 1] ?? gate, reading.tint(team), reading.team ? order : "", left);
  }

  /** Marks `point`, from a metre in front of the eye. */
  private mark(shape: Cell, color: Readonly<Color>, below: string, above: string): void {
    const { camera, point, box } = this;
    const half = halfHeight(camera.fov);
    const size = half * 0.1 * Math.min(1, camera.aspect * 1.3);
    const near = smoothstep(point.applyMatrix4(camera.matrixWorldInverse).length(), 3, 7);
    if (near === 0) return;
    const behind = point.z > 0;
    point.divideScalar(Math.max(0.01, Math.abs(point.z))).setZ(0);
    // What is behind goes to the side that it is nearer to turn to.
    if (behind) point.set(point.x < 0 ? -1 : 1, -0.25 / (1 + Math.abs(point.x)), 0);
    const beyond = Math.sqrt((point.x / (camera.aspect * reachAcross)) ** 2 + (point.y / reachUp) ** 2) / half;
    // Under the crosshair it fades, so that it hides nobody.
    const alpha = near * (0.4 + 0.6 * smoothstep(beyond, 0.04, 0.14));
    const bearing = Math.atan2(point.y, point.x);
    if (behind || beyond > 1) point.divideScalar(beyond);
    // The box holds the shape, its arrowhead at any bearing, and a line of words under and over it.
    const across = Math.max(size * 2.1, below ? this.words.widthOf(below, size * 0.75) : 0);
    this.layout.place(box.copy(point).resize(across, size * 2.7));
    point.set(box.x, box.y, -1).applyMatrix4(camera.matrixWorld);
    this.shapes.show(shape, point, size, color, alpha);
    if (behind || beyond > 1) this.shapes.point(point, size, bearing);
    if (below) this.words.text(below, point, -size * 1.25, size * 0.75, white, alpha);
    if (above) this.words.text(above, point, size * 0.5, size * 0.85, white, alpha);
  }
}
