/** Keeps labels from overlapping. Its unit is any one that is the same all over the picture. */
import { Vector2 } from "three";

/** A rectangle, by its middle. */
export class LabelBox extends Vector2 {
  across = 0;
  tall = 0;

  resize(across: number, tall: number): this {
    this.across = across;
    this.tall = tall;
    return this;
  }
}

const sides = [new Vector2(0, 1), new Vector2(0, -1), new Vector2(1, 0), new Vector2(-1, 0)];
/** A box that steps aside goes this share further than it must, so that rounding cannot leave it touching. */
const clearance = 1.02;

export class LabelLayout {
  private readonly taken: LabelBox[] = [];
  private count = 0;
  private readonly trial = new LabelBox();
  private readonly nearest = new Vector2();

  begin(): void {
    this.count = 0;
  }

  /** Takes the room for a label that may be left out, and reports whether it was free. */
  claim(box: LabelBox): boolean {
    if (!this.isFree(box)) return false;
    const kept = this.taken[this.count] ?? new LabelBox();
    this.taken[this.count++] = kept.copy(box).resize(box.across, box.tall);
    return true;
  }

  /** Takes the room for a label that has to show, and moves `box` to the nearest place that is free. */
  place(box: LabelBox): void {
    if (this.claim(box)) return;
    const { trial, nearest } = this;
    trial.resize(box.across, box.tall);
    let least = Number.POSITIVE_INFINITY;
    for (let n = 0; n < this.count; n++) {
      const other = this.taken[n] as LabelBox;
      for (const { x, y } of sides) {
        trial.x = x === 0 ? box.x : other.x + (x * clearance * (other.across + box.across)) / 2;
        trial.y = y === 0 ? box.y : other.y + (y * clearance * (other.tall + box.tall)) / 2;
        if (trial.distanceTo(box) >= least || !this.isFree(trial)) continue;
        least = trial.distanceTo(box);
        nearest.copy(trial);
      }
    }
    this.claim(box.copy(nearest));
  }

  private isFree({ x, y, across, tall }: LabelBox): boolean {
    for (let n = 0; n < this.count; n++) {
      const other = this.taken[n] as LabelBox;
      if (2 * Math.abs(other.x - x) < other.across + across && 2 * Math.abs(other.y - y) < other.tall + tall)
        return false;
    }
    return true;
  }
}
