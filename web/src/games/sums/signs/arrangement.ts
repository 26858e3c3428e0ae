/** Finds each person's problems a place beside them where no others lie. Lengths are in pixels, with +Y up. */
import { Box2, Vector2 } from "three";

/** The space that one person's problems take. */
export class Bubble {
  readonly half = new Vector2();
  /** Its middle, from its owner's feet: where it is, and where it is going. */
  readonly offset = new Vector2();
  readonly goal = new Vector2();
  /** A direction from its owner in which it would be in the way, or none. */
  readonly shunned = new Vector2();
  /** Which side of its owner it is on, or -1 when there is no room. */
  side = -1;
  /** From nothing to its full size. */
  growth = 0;
  /** The lowest is placed first. */
  rank = 0;

  hide(): void {
    this.side = -1;
    this.growth = 0;
  }
}

export interface Speaker {
  /** Where the feet are. */
  readonly spot: Vector2;
  readonly bubble: Bubble;
}

/** A figure, in units about its feet. */
const figure = { halfWidth: 30, top: 84, waist: 40 } as const;
/** Right, left, above and below. */
const sides = [new Vector2(1, 0), new Vector2(-1, 0), new Vector2(0, 1), new Vector2(0, -1)];
const gap = 4;
/** What counts for and against a side. */
const overlapCost = 1000;
const hidingCost = 8;
const loyalty = 10;

export class Arrangement {
  /** What bubbles keep inside. */
  readonly picture = new Box2();
  /** The pixels to a unit of figure. */
  unit = 1;
  /** How far below the feet a name ends. */
  footing = 0;
  private readonly taken: Box2[];
  private count = 0;
  private readonly trial = new Box2();
  private readonly middle = new Vector2();

  constructor(capacity: number) {
    this.taken = Array.from({ length: capacity }, () => new Box2());
  }

  begin(): void {
    this.count = 0;
  }

  keepClear(box: Box2): void {
    this.taken[this.count++]?.copy(box);
  }

  keepClearOf({ spot }: Speaker): void {
    const { trial, unit } = this;
    trial.min.x = spot.x - figure.halfWidth * unit + 2 * gap;
    trial.max.x = spot.x + figure.halfWidth * unit - 2 * gap;
    trial.min.y = spot.y;
    trial.max.y = spot.y + figure.top * unit - 2 * gap;
    this.keepClear(trial);
  }

  /** Takes the free side that hides fewest of `others`, and reports whether it did. One that must show takes any. */
  place(speaker: Speaker, others: readonly Speaker[], count: number, mustShow: boolean): boolean {
    const { bubble } = speaker;
    let best = -1;
    let least = 2 * overlapCost;
    for (let side = 0; side < sides.length; side++) {
      const overlaps = this.lay(speaker, side) || this.blocked();
      if (overlaps && !mustShow) continue;
      const hidden = this.hides(others, count) + (bubble.shunned.dot(sides[side] as Vector2) > 0.3 ? 2 : 0);
      const cost = (overlaps ? overlapCost : 0) + hidingCost * hidden + (side === bubble.side ? -loyalty : side);
      if (cost >= least) continue;
      best = side;
      least = cost;
    }
    const moved = best !== bubble.side;
    bubble.side = best;
    if (best < 0) return false;
    this.lay(speaker, best);
    this.keepClear(this.trial);
    bubble.goal.subVectors(this.middle, speaker.spot);
    if (!moved) return true;
    // It springs up in its new place, as a slide would pass over others.
    bubble.offset.copy(bubble.goal);
    bubble.growth = Math.min(bubble.growth, 0.6);
    return true;
  }

  /** Tries a side, inside the picture. Reports whether the picture's edge has pushed the bubble over its owner. */
  private lay({ spot, bubble: { half } }: Speaker, side: number): boolean {
    const { middle, picture, trial, unit } = this;
    const way = sides[side] as Vector2;
    const x = spot.x + way.x * (figure.halfWidth * unit + half.x);
    const y = spot.y + way.y * half.y + (way.y < 0 ? -this.footing : (way.y > 0 ? figure.top : figure.waist) * unit);
    middle.x = Math.max(picture.min.x + half.x, Math.min(picture.max.x - half.x, x));
    middle.y = Math.max(picture.min.y + half.y, Math.min(picture.max.y - half.y, y));
    trial.min.subVectors(middle, half).subScalar(gap);
    trial.max.addVectors(middle, half).addScalar(gap);
    return (x - middle.x) * way.x + (y - middle.y) * way.y > 10 * unit;
  }

  private blocked(): boolean {
    for (let n = 0; n < this.count; n++) if (this.taken[n]?.intersectsBox(this.trial)) return true;
    return false;
  }

  private hides(others: readonly Speaker[], count: number): number {
    const { min, max } = this.trial;
    const reach = 0.6 * figure.halfWidth * this.unit;
    const top = 0.8 * figure.top * this.unit;
    let hidden = 0;
    for (let n = 0; n < count; n++) {
      const { x, y } = (others[n] as Speaker).spot;
      if (x > min.x - reach && x < max.x + reach && y > min.y - top && y < max.y) hidden++;
    }
    return hidden;
  }
}
