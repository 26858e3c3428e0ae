/** The way to the others, for a player who has wandered off. */
import { Vector3, type Vector3Like } from "three";
import { Constant, Crowd } from "../../generated/sums";
import type { Records } from "../../sdk";
import { findKind } from "../../sdk/render";
import type { Person } from "./people/person";

const { worldHalf, crowdSide } = Constant;
const square = (2 * worldHalf) / crowdSide;

export class Company {
  private readonly nearest = new Vector3();
  private readonly middle = new Vector3();
  private least = 0;

  /** The nearest other person who is in view, or else the nearest square of the town with someone in it. */
  find(poses: Records, people: readonly Person[], own: Person): Vector3Like | undefined {
    this.least = Number.POSITIVE_INFINITY;
    for (let player = 0; player < people.length; player++) {
      const person = people[player];
      if (person?.present && person !== own) this.weigh(person.feet, own);
    }
    const crowd = Number.isFinite(this.least) ? -1 : findKind(poses, Crowd.kind);
    for (let row = 0; row < crowdSide && crowd >= 0; row++) {
      const bits = poses.get(crowd, Crowd.row0 + row);
      for (let column = 0; bits >> column > 0; column++) {
        if (((bits >> column) & 1) === 0) continue;
        this.middle.set((column + 0.5) * square - worldHalf, 0, (row + 0.5) * square - worldHalf);
        // Anyone in a square that is this near would be in view, so it is the player's own.
        if (this.middle.distanceTo(own.feet) >= Constant.sightRange) this.weigh(this.middle, own);
      }
    }
    return Number.isFinite(this.least) ? this.nearest : undefined;
  }

  private weigh(at: Vector3, own: Person): void {
    const distance = at.distanceTo(own.feet);
    if (distance >= this.least) return;
    this.least = distance;
    this.nearest.copy(at);
  }
}
