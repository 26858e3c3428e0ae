/** The three problems that float by each person. In a crush the nearest people's are shown, and kept apart. */
import { type Box2, Vector3 } from "three";
import { Constant } from "../../../generated/sums";
import type { OverheadCamera } from "../camera";
import { Glyph } from "../ink/glyphs";
import { type Ink, widthOf } from "../ink/ink";
import { gold, navy, operations, paper } from "../palette";
import type { Person, Problem } from "../people/person";
import { Arrangement } from "./arrangement";

/** In units of sign. */
const digitHeight = 14;
const rowHeight = 24;
const signWidth = 20;
const padding = 8;

const arrangeEvery = 0.1;
/** A bubble that is showing counts as this many metres nearer, so that two do not keep trading places. */
const loyalty = 2.5;
/** More people than this in the picture are a crush, and no more problems than theirs are ever shown. */
const crush = 20;
/** Problems are ranked by their distance from a point this far ahead of the player, in metres. */
const foresight = 3;
const popSeconds = 0.35;

export class Problems {
  /** So many are in the picture that all but the nearest go without their signs. */
  crowded = false;
  private readonly arrangement: Arrangement;
  /** The first `count` are in the picture, nearest first. */
  private readonly order: Person[];
  private count = 0;
  private own: Person | undefined;
  private target: Person | undefined;
  private due = 0;
  private readonly focus = new Vector3();

  constructor(
    private readonly ink: Ink,
    private readonly camera: OverheadCamera,
    private readonly people: readonly Person[],
    /** What the HUD lies on. */
    private readonly covered: readonly Box2[],
  ) {
    this.arrangement = new Arrangement(people.length + covered.length + 2);
    this.order = [...people];
  }

  show(own: Person | undefined, target: Person | undefined, dt: number): void {
    this.due -= dt;
    if (this.due <= 0 || target !== this.target || own !== this.own) {
      this.own = own;
      this.target = target;
      this.due = arrangeEvery;
      this.arrange();
    }
    const ease = 1 - Math.exp(-22 * dt);
    for (const person of this.people) {
      const { bubble } = person;
      if (!person.present) continue;
      bubble.growth += ((bubble.side < 0 || person.out ? 0 : 1) - bubble.growth) * ease;
      bubble.offset.x += (bubble.goal.x - bubble.offset.x) * ease;
      bubble.offset.y += (bubble.goal.y - bubble.offset.y) * ease;
      if (person !== target) this.draw(person);
    }
    if (target) this.draw(target);
    if (own && !own.out && this.crowded) this.pointOut(own);
  }

  /** In a crush, an arrow over the player's head says which one they are. */
  private pointOut({ spot }: Person): void {
    const { ink, camera } = this;
    ink.plain().at.copy(spot).y += 2.1 * camera.pixelsPerMetre;
    ink.unit = camera.signScale;
    ink.turn = Math.PI;
    ink.paint(paper, navy, 4).glyph(Glyph.arrow, 0, 14, 28);
  }

  private arrange(): void {
    const { arrangement, camera, order } = this;
    const { right, top } = camera.flat;
    this.gather();
    this.crowded = this.count > (this.crowded ? crush - 4 : crush);
    arrangement.unit = camera.figureScale;
    arrangement.footing = 17 * camera.figureScale + 30 * camera.signScale;
    arrangement.picture.min.set(4 - right, 4 - top);
    arrangement.picture.max.set(right - 4, top - 4);
    arrangement.begin();
    for (const box of this.covered) arrangement.keepClear(box);
    if (this.own) arrangement.keepClearOf(this.own);
    if (this.target) arrangement.keepClearOf(this.target);
    let placed = 0;
    for (let n = 0; n < this.count; n++) {
      const person = order[n] as Person;
      if (placed === crush) {
        person.bubble.side = -1;
        continue;
      }
      const margin = person === this.target ? 6 : 1;
      this.setUnit(person);
      person.bubble.half.x = (widestOf(person) / 2 + margin) * this.ink.unit;
      person.bubble.half.y = (1.5 * rowHeight + margin) * this.ink.unit;
      this.shun(person);
      const fitted = arrangement.place(person, order, this.count, person === this.target);
      if (fitted) placed++;
    }
  }

  /** The line from the player's arms to their target is kept clear. */
  private shun(person: Person): void {
    const { shunned } = person.bubble;
    if (person === this.own) shunned.set(-Math.sin(person.yaw), Math.cos(person.yaw));
    else if (person === this.target) shunned.copy(person.spot).normalize().negate();
    else shunned.setScalar(0);
  }

  private gather(): void {
    const { camera, order, focus, own } = this;
    focus.copy(own?.feet ?? camera.centre);
    if (own) {
      focus.x -= foresight * Math.sin(own.yaw);
      focus.z -= foresight * Math.cos(own.yaw);
    }
    this.count = 0;
    for (const person of this.people) {
      const { bubble } = person;
      const shown = person.present && !person.out && person.problems[0].operation >= 0;
      if (!shown || (person !== this.target && !camera.shows(person.feet, 0.3))) {
        bubble.side = -1;
        continue;
      }
      bubble.rank = person.feet.distanceTo(focus) - (bubble.side < 0 ? 0 : loyalty);
      if (person === this.target) bubble.rank = -100;
      // The player cannot answer their own problems, so those give way to everyone in range.
      if (person === this.own) bubble.rank = Constant.shotRange;
      let at = this.count++;
      for (; at > 0 && (order[at - 1] as Person).bubble.rank > bubble.rank; at--) order[at] = order[at - 1] as Person;
      order[at] = person;
    }
  }

  private setUnit(person: Person): void {
    const size = person === this.target ? 1.25 : person === this.own ? 0.72 : 1;
    this.ink.unit = this.camera.signScale * size;
  }

  private draw(person: Person): void {
    const { ink } = this;
    const { bubble, spot, problems } = person;
    if (bubble.growth < 0.3 || problems[0].operation < 0) return;
    this.setUnit(person);
    ink.unit *= bubble.growth;
    const { unit } = ink;
    const width = widestOf(person);
    ink.plain().alpha = person === this.own ? 0.8 : 1;
    this.drawThought(person);
    ink.at.addVectors(spot, bubble.offset);
    if (person === this.target) ink.paint(gold, navy, 2).box(0, 0, width + 12, 3 * rowHeight + 14, 19);
    for (let place = 0; place < problems.length; place++) {
      const problem = problems[place] as Problem;
      const young = Math.max(0, 1 - problem.age / popSeconds);
      ink.at.y = spot.y + bubble.offset.y + (1 - place) * rowHeight * unit;
      ink.unit = unit * (1 - young * young * Math.cos(7 * (1 - young)));
      this.drawProblem(problem, width);
    }
  }

  /** Two dots lead from the head to the problems, as to a thought. */
  private drawThought({ spot, bubble: { offset, half } }: Person): void {
    const { ink } = this;
    const head = 1.45 * this.camera.pixelsPerMetre;
    const x = Math.max(offset.x - half.x, Math.min(offset.x + half.x, 0));
    const y = Math.max(offset.y - half.y, Math.min(offset.y + half.y, head)) - head;
    if (y < -head) return;
    ink.paint(paper, navy, 1);
    ink.at.x = spot.x + 0.72 * x;
    ink.at.y = spot.y + head + 0.72 * y;
    ink.box(0, 0, 6, 6);
    ink.at.x = spot.x + x;
    ink.at.y = spot.y + head + y;
    ink.box(0, 0, 10, 10);
  }

  private drawProblem({ operation, left, right }: Problem, width: number): void {
    const { ink } = this;
    const { tint, deep } = operations[operation] ?? operations[0];
    const leftWidth = widthOf(left, digitHeight);
    const start = -((leftWidth + signWidth + widthOf(right, digitHeight)) >> 1);
    ink.paint(tint, navy, 2).box(0, 0, width, rowHeight + 2);
    ink.paint(navy).number(left, start, 0, digitHeight);
    ink.number(right, start + leftWidth + signWidth, 0, digitHeight);
    ink.paint(deep).glyph(Glyph.plus + operation, start + leftWidth + (signWidth >> 1), 0, digitHeight + 2);
  }
}

function widestOf({ problems }: Person): number {
  let widest = 0;
  for (const { left, right } of problems)
    widest = Math.max(widest, widthOf(left, digitHeight) + widthOf(right, digitHeight));
  return widest + signWidth + 2 * padding;
}
