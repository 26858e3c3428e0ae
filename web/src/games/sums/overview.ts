/** Where a watcher's camera looks: at the player whom the room names, or else, as in a class, at the crowd as a whole. */
import { Box3, Vector3 } from "three";

interface Seen {
  present: boolean;
  feet: Vector3;
}

/** Half of what is shown, in metres: at the least, at the most, and beyond the outermost person. */
const least = new Vector3(13, 0, 13);
const most = new Vector3(38, 0, 30);
const margin = 5;
/** The time in which the picture goes most of the way to a new place, in seconds. */
const easeSeconds = 2;
/** The same for keeping up with one player. */
const chaseSeconds = 0.4;

export class Overview {
  readonly centre = new Vector3();
  readonly reach = least.clone();
  private readonly bounds = new Box3();
  private readonly scratch = new Vector3();
  private placed = false;

  closeIn(feet: Vector3, dt: number): void {
    this.placed = true;
    this.centre.lerp(feet, 1 - Math.exp(-dt / chaseSeconds));
    this.reach.lerp(least, 1 - Math.exp(-dt / easeSeconds));
  }

  follow(people: readonly Seen[], dt: number): void {
    const { bounds, scratch } = this;
    const hub = hubOf(people, scratch);
    if (!hub) return;
    bounds.makeEmpty();
    // Someone who has wandered off is left out, or all the rest would be specks.
    for (const { present, feet } of people)
      if (present && Math.abs(feet.x - hub.x) < most.x - margin && Math.abs(feet.z - hub.z) < most.z - margin)
        bounds.expandByPoint(feet);
    const ease = this.placed ? 1 - Math.exp(-dt / easeSeconds) : 1;
    this.placed = true;
    this.centre.lerp(bounds.getCenter(scratch), ease);
    this.reach.lerp(bounds.getSize(scratch).multiplyScalar(0.5).addScalar(margin).clamp(least, most), ease);
  }
}

/** The feet of whoever is nearest to the middle of everyone. */
function hubOf(people: readonly Seen[], middle: Vector3): Vector3 | undefined {
  let count = 0;
  let hub: Vector3 | undefined;
  middle.setScalar(0);
  for (const { present, feet } of people) {
    if (!present) continue;
    middle.add(feet);
    count++;
  }
  middle.divideScalar(Math.max(1, count));
  for (const { present, feet } of people)
    if (present && (!hub || feet.distanceToSquared(middle) < hub.distanceToSquared(middle))) hub = feet;
  return hub;
}
