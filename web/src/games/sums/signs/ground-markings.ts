/** What is drawn on the ground: rings under people, circles of abilities, the line of aim, and the way to company. */
import type { Texture, Vector3Like } from "three";
import { Constant } from "../../../generated/sums";
import { Glyph } from "../ink/glyphs";
import { Ink } from "../ink/ink";
import { gold, navy, paper } from "../palette";
import { characterOf } from "../people/characters";
import type { Person } from "../people/person";

/** A unit is a centimetre. */
export const metre = 100;
const bodyWidth = Math.round(2 * Constant.bodyRadius * metre);
const dotSpacing = 0.75;

export class GroundMarkings extends Ink {
  /** Drives what turns and pulses. It stands still under reduced motion. */
  seconds = 0;

  constructor(glyphs: Texture) {
    super(glyphs, 16 * Constant.maxPlayers);
    this.rotation.x = -Math.PI / 2;
    this.position.y = 0.1;
    this.unit = 1 / metre;
  }

  moveTo({ x, z }: Vector3Like): this {
    this.at.x = x;
    this.at.y = -z;
    return this.plain();
  }

  drawUnder(person: Person, own: boolean): void {
    const width = bodyWidth + (own ? 70 : 36);
    this.moveTo(person.feet).alpha = 0.22;
    this.paint(navy).box(0, 0, bodyWidth, bodyWidth);
    this.alpha = 1;
    this.body = own ? 0.6 : 0;
    this.paint(person.hex, own ? paper : person.hex, own ? 14 : 9).box(0, 0, width, width);
    if (!own) return;
    this.body = 1;
    this.turn = person.yaw;
    this.at.x -= Math.sin(person.yaw) * 1.25;
    this.at.y += Math.cos(person.yaw) * 1.25;
    this.paint(paper, navy, 5).glyph(Glyph.arrow, 0, 0, 56);
  }

  /** What shots meet, for the overlay of hit boxes. */
  drawHitBox({ feet }: Person): void {
    this.moveTo(feet).body = 0;
    this.paint(navy, navy, 6).box(0, 0, bodyWidth, bodyWidth);
  }

  /** Dots along the way that a shot would go. */
  drawAim(own: Person, target: Person | undefined): void {
    const yaw = own.yaw + own.aim;
    const length = target ? own.feet.distanceTo(target.feet) - 1.3 : Constant.shotRange;
    this.plain().paint(target ? gold : paper, navy, 4);
    for (let along = 2 + ((1.5 * this.seconds) % dotSpacing); along < length; along += dotSpacing) {
      this.at.x = own.feet.x - Math.sin(yaw) * along;
      this.at.y = -own.feet.z + Math.cos(yaw) * along;
      this.alpha = Math.min(1, 3 * (along - 2), 3 * (length - along)) * (target ? 1 : 0.9 - (0.6 * along) / length);
      this.box(0, 0, target ? 34 : 24, target ? 34 : 24);
    }
    if (!target) return;
    this.moveTo(target.feet).body = 0.4;
    this.paint(gold, gold, 14).box(0, 0, 220, 220);
    this.body = 1;
    this.paint(gold, navy, 4);
    for (let n = 0; n < 4; n++) {
      this.turn = 1.2 * this.seconds + (n * Math.PI) / 2;
      this.at.x = target.feet.x + Math.sin(this.turn) * 1.35;
      this.at.y = -target.feet.z - Math.cos(this.turn) * 1.35;
      this.glyph(Glyph.arrow, 0, 0, 56);
    }
  }

  /** Arrows that lead from one point towards another. */
  drawWay(from: Vector3Like, to: Vector3Like): void {
    this.plain().paint(gold, navy, 6).turn = Math.atan2(from.x - to.x, from.z - to.z);
    for (let n = 0; n < 3; n++) {
      const along = n + (this.seconds % 1);
      this.at.x = from.x - Math.sin(this.turn) * (2.6 + 1.1 * along);
      this.at.y = -from.z + Math.cos(this.turn) * (2.6 + 1.1 * along);
      this.alpha = Math.min(1, 2 * along, 2 * (3 - along));
      this.glyph(Glyph.arrow, 0, 0, 80);
    }
  }

  /** A faint one is only its circle. */
  drawAbility({ feet, character }: Person, faint: boolean): void {
    const { aura } = characterOf(character);
    const calm = character === Constant.therapist;
    const width = calm ? 2 * Constant.calmRadius * metre : 300;
    this.moveTo(feet).body = faint ? 0.1 : calm ? 0.25 : 0.4;
    this.paint(aura, aura, faint ? 6 : 12).box(0, 0, width, width);
    const glyph = calm ? Glyph.heart : character === Constant.scientist ? Glyph.bolt : Glyph.star;
    const count = faint ? 0 : calm ? 10 : 5;
    this.plain().paint(paper, aura, 7);
    for (let n = 0; n < count; n++) {
      const angle = (calm ? 0.4 : 2) * this.seconds + (2 * Math.PI * n) / count;
      this.at.x = feet.x + (Math.sin(angle) * width) / 2 / metre;
      this.at.y = -feet.z + (Math.cos(angle) * width) / 2 / metre;
      this.glyph(glyph, 0, 0, 60);
    }
  }
}
