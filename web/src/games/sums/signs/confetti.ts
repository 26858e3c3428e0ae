/** Whatever flies up for a moment: paper, hearts, ticks, rings, sparks and numbers. */
import { Vector2, Vector3, type Vector3Like } from "three";
import { type Age, Pool } from "../../../sdk/render";
import type { OverheadCamera } from "../camera";
import { Glyph } from "../ink/glyphs";
import { type Ink, widthOf } from "../ink/ink";
import { navy, paper } from "../palette";

/** A scrap of paper, which is no glyph. */
const scrap = -1;
const partyColors = [0xffd23f, 0xff5c9d, 0x4fe0c0, 0x5cb3ff, 0xb58cff] as const;

class Particle {
  readonly from = new Vector3();
  readonly to = new Vector3();
  /** How high its path arches, in metres. */
  arch = 0;
  glyph = scrap;
  color = 0;
  size = 0;
  spin = 0;
  value = 0;
}

const makeParticle = () => new Particle();

export class Confetti {
  /** For reduced motion: nothing is thrown, and what tells the player something stays where it appears. */
  still = false;
  /** The share of each burst that is thrown. */
  plenty = 1;
  private readonly particles = new Pool(320, makeParticle, (particle, age) => this.drawMote(particle, age));
  private readonly rings = new Pool(24, makeParticle, (particle, age) => this.drawRing(particle, age));
  private readonly bolts = new Pool(8, makeParticle, (particle, age) => this.drawBolt(particle, age));
  private readonly notes = new Pool(32, makeParticle, (particle, age) => this.drawNote(particle, age));
  private readonly at = new Vector3();
  private readonly start = new Vector2();
  private readonly way = new Vector2();

  constructor(
    private readonly ink: Ink,
    private readonly camera: OverheadCamera,
  ) {}

  /** Throws things up to so many metres. Without a colour they are of many. */
  burst(at: Vector3Like, count: number, metres: number, glyph = scrap, color?: number): void {
    for (let n = 0; n < count * this.plenty && !this.still; n++) {
      const particle = this.particles.take(0.45 + 0.4 * Math.random());
      const angle = 2 * Math.PI * Math.random();
      const reach = metres * (0.4 + 0.6 * Math.random());
      particle.from.copy(at);
      particle.to.set(at.x + reach * Math.cos(angle), 0.3, at.z + reach * Math.sin(angle));
      particle.arch = 0.5 + Math.random();
      particle.glyph = glyph;
      particle.color = color ?? partyColors[Math.floor(Math.random() * partyColors.length)] ?? paper;
      particle.size = 8 + 2 * (n % 3);
      particle.spin = 14 * (Math.random() - 0.5);
    }
  }

  /** Sends things from one person to another. */
  send(from: Vector3Like, to: Vector3Like, count: number, glyph: number, color: number): void {
    for (let n = 0; n < count && !this.still; n++) {
      const particle = this.particles.take(0.5 + 0.09 * n);
      particle.from.copy(from).y = particle.to.copy(to).y = 1.2;
      particle.arch = 0.6 + 0.7 * n;
      particle.glyph = glyph;
      particle.color = color;
      particle.size = 17;
      particle.spin = 0;
    }
  }

  ring(at: Vector3Like, size: number, color: number): void {
    const ring = this.rings.take(0.35);
    ring.from.copy(at);
    ring.size = size;
    ring.color = color;
  }

  bolt(from: Vector3Like, to: Vector3Like, color: number): void {
    const bolt = this.bolts.take(0.45);
    bolt.from.copy(from).y = bolt.to.copy(to).y = 1.2;
    bolt.color = color;
  }

  /** A glyph over someone, and after it a number unless that is -1. A loss starts at their feet. */
  private note(at: Vector3Like, glyph: number, value: number, color: number, size: number): void {
    const note = this.notes.take(value < 0 ? 0.7 : 1.3);
    note.from.copy(at).y = value < 0 ? 2.6 : glyph === Glyph.minus ? -3 : 4;
    note.glyph = glyph;
    note.value = value;
    note.color = color;
    note.size = size;
  }

  /** Joy that has been won or lost. */
  change(at: Vector3Like, joy: number, color: number): void {
    this.note(at, joy < 0 ? Glyph.minus : Glyph.plus, Math.abs(joy) | 0, color, 26);
  }

  /** Draws what is only for show, which must not hide a problem. */
  advanceLitter(dt: number): void {
    this.rings.advance(dt);
    this.bolts.advance(dt);
    this.particles.advance(dt);
  }

  advanceNotes(dt: number): void {
    this.notes.advance(dt);
  }

  private drawMote({ from, to, arch, glyph, color, size, spin }: Particle, { progress }: Age): void {
    const { ink, at } = this;
    const along = 1 - (1 - progress) ** 2;
    at.x = from.x + (to.x - from.x) * along;
    at.z = from.z + (to.z - from.z) * along;
    at.y = from.y + (to.y - from.y) * progress + 4 * arch * progress * (1 - progress);
    this.camera.locate(at, ink.at);
    ink.plain().unit = this.camera.signScale * Math.min(1, 4 * (1 - progress));
    ink.turn = spin * progress * (glyph === scrap ? 1 : 0.15);
    if (glyph === scrap) ink.paint(color).box(0, 0, size, 7, 2);
    else ink.paint(color, navy, 1).glyph(glyph, 0, 0, size + 3);
  }

  private drawRing({ from, size, color }: Particle, { progress }: Age): void {
    const { ink } = this;
    this.camera.locate(from, ink.at);
    ink.plain().unit = this.camera.signScale * (this.still ? 0.8 : 1 - 0.7 * (1 - progress) ** 2);
    ink.alpha = 1 - progress * progress;
    ink.body = 0.3 * (1 - progress);
    ink.paint(color, color, 5).box(0, 0, size, size);
  }

  private drawBolt({ from, to, color }: Particle, { progress }: Age): void {
    const { ink, start, way, camera } = this;
    const legs = 6;
    camera.locate(from, start);
    camera.locate(to, way).sub(start);
    ink.plain().paint(paper, color, 2).unit = camera.signScale;
    ink.alpha = 1 - progress * progress;
    const length = Math.round((1.25 * way.length()) / legs / ink.unit) + 4;
    for (let leg = 0; leg < legs; leg++) {
      ink.at.copy(start).addScaledVector(way, (leg + 0.5) / legs);
      ink.turn = way.angle() + (leg % 2 === 0 ? 0.64 : -0.64);
      ink.box(0, 0, length, 8);
    }
  }

  private drawNote({ from, glyph, value, color, size }: Particle, { progress }: Age): void {
    const { ink, camera } = this;
    camera.locate(from, ink.at);
    ink.plain().unit = camera.signScale * (this.still ? 1 : Math.min(1, 0.6 + 5 * progress));
    if (!this.still) ink.at.y += 34 * ink.unit * (1 - (1 - progress) ** 2);
    ink.alpha = Math.min(1, 5 * (1 - progress));
    const x = value < 0 ? 0 : -(widthOf(value, size) >> 1) - 2;
    // The outlines go first, so that none cuts into its neighbour.
    for (let layer = 0; layer < 2; layer++) {
      if (layer === 0) ink.paint(navy, navy, size >> 3);
      else ink.paint(color);
      ink.glyph(glyph, x, 0, size);
      if (value >= 0) ink.number(value, x + widthOf(0, size) - (size >> 2), 0, size);
    }
  }
}
