/** Arrows, with names and distances, to the nearest people who are far away or out of the picture. */
import { CanvasTexture, type Color, Group, type PerspectiveCamera, SRGBColorSpace, Vector3 } from "three";
import { Constant } from "../../../generated/glide";
import { createCanvas, type ViewContext } from "../../../sdk";
import { type Cell, Labels, Sprites, white } from "../../../sdk/render";
import { Bearing } from "./bearing";
import { type Flier, nameRange } from "./fleet";

const wholePicture: Cell = { u: 0, v: 0, width: 1, height: 1 };
/** Distances are told in steps of so many metres, so that all their texts are lettered before play. */
const step = 50;
const distances = Array.from({ length: Math.ceil((2 * Constant.rangeRadius) / step) + 3 }, (_, n) =>
  n > 0 ? `${n * step} m` : "",
);

/** An arrowhead that points to the right. */
function drawArrow(): CanvasTexture {
  const canvas = createCanvas(96, 96);
  const pen = canvas.getContext("2d");
  const outline = new Path2D("M86 48L16 82L32 48L16 14z");
  if (pen) Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#101a33", lineWidth: 12, lineJoin: "round" });
  pen?.stroke(outline);
  pen?.fill(outline);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}

class Arrows extends Sprites {
  /** Adds one that points at an angle, with its middle so far along that way from a place. */
  show(at: Vector3, angle: number, along: number, size: number, color: Readonly<Color>): void {
    this.anchor(at, angle);
    this.ink(color, 1);
    this.put(wholePicture, along, 0, size, size);
  }
}

export class Pointers extends Group {
  private readonly arrows = new Arrows(drawArrow(), Constant.companions);
  private readonly words = new Labels(2 * Constant.companions);
  private readonly bearing = new Bearing();
  /** Where words have been put in this frame. */
  private readonly lettered = Array.from({ length: Constant.companions }, () => new Vector3());
  private letteredCount = 0;

  constructor(
    private readonly fliers: readonly Flier[],
    private readonly context: ViewContext,
  ) {
    super();
    this.arrows.material.depthTest = this.words.material.depthTest = false;
    this.arrows.renderOrder = this.words.renderOrder = 4;
    this.words.prepare(distances);
    this.add(this.arrows, this.words);
  }

  /** Without `own` it shows nothing. */
  show(camera: PerspectiveCamera, own: Flier | undefined): void {
    this.arrows.begin();
    this.words.begin();
    this.letteredCount = 0;
    if (!own) return;
    camera.updateMatrixWorld();
    let passed = 0;
    for (let n = 0; n < Constant.companions; n++) {
      const person = this.nearestBeyond(own, passed);
      if (!person) return;
      passed = person.at.distanceTo(own.at);
      this.pointTo(person, passed, camera);
    }
  }

  private nearestBeyond(own: Flier, passed: number): Flier | undefined {
    let nearest: Flier | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (let player = 0; player < this.fliers.length; player++) {
      const flier = this.fliers[player];
      if (!flier?.present || this.context.member(player)?.bot !== false) continue;
      const distance = flier.at.distanceTo(own.at);
      if (distance <= passed || distance >= least) continue;
      nearest = flier;
      least = distance;
    }
    return nearest;
  }

  private pointTo(person: Flier, distance: number, camera: PerspectiveCamera): void {
    const { bearing, words } = this;
    bearing.find(camera, person.at);
    const { at, inView } = bearing;
    if (inView && person.at.distanceTo(camera.position) < nameRange) return;
    // It is 26 px on a small screen, and grows with a large one.
    const size = 2 * bearing.half * Math.max(0.045, 26 / this.context.stage.height);
    if (inView) this.arrows.show(at, -Math.PI / 2, -0.8 * size, 0.7 * size, person.color);
    else this.arrows.show(at, bearing.angle, 0, size, person.color);
    if (!this.claim(at, 3 * size)) return;
    const lift = (inView ? 1.2 : 0.55) * size;
    if (this.context.options().nameTags) words.text(person.name, at, lift, 0.8 * size, white);
    words.text(distances[Math.round(distance / step)] ?? "", at, -1.25 * size, 0.7 * size, white);
  }

  /** Takes the room around a place for words, unless a nearer person's are there. */
  private claim(at: Vector3, radius: number): boolean {
    for (let n = 0; n < this.letteredCount; n++) if ((this.lettered[n]?.distanceTo(at) ?? 0) < radius) return false;
    this.lettered[this.letteredCount++]?.copy(at);
    return true;
  }
}
