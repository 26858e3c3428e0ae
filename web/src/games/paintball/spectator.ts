/** Chooses whom the roaming camera watches: whoever is shooting, for long enough to follow. */
import { type PerspectiveCamera, Vector3 } from "three";
import type { Frame } from "../../core/types";
import { Constant, Shot } from "../../generated/paintball";
import { boundsOf } from "../../render/pieces";
import { readPoint } from "../../render/records";
import { Roam } from "../../render/roam";
import { isFigure } from "./figures";
import type { Arena } from "./scenery/arena";

/** The camera leaves its subject for another shooter only once the subject has been quiet this long. */
const patienceSeconds = 5;

export class Spectator {
  private readonly roam: Roam;
  private readonly subject = new Vector3(0, 0, -8);
  private slot = -1;
  private quietSeconds = patienceSeconds;

  constructor(arena: Arena) {
    const cover = arena.standing.filter(({ role }) => role !== "wall");
    this.roam = new Roam(Constant.ArenaHalf, cover.map(boundsOf));
  }

  follow(camera: PerspectiveCamera, { poses, cues }: Frame, dt: number, calm: boolean): void {
    this.quietSeconds += dt;
    for (let i = 0; i < cues.count; i++) {
      if (cues.kind(i) !== Shot.kind) continue;
      if (this.quietSeconds >= patienceSeconds) this.slot = cues.get(i, Shot.from);
      if (cues.get(i, Shot.from) === this.slot) this.quietSeconds = 0;
    }
    let record = -1;
    for (let i = 0; i < poses.count; i++) {
      if (isFigure(poses.kind(i)) && (record < 0 || poses.slot(i) === this.slot)) record = i;
    }
    if (record >= 0) readPoint(poses, record, this.subject);
    camera.fov = 58;
    this.roam.follow(camera, this.subject, dt, calm);
  }
}
