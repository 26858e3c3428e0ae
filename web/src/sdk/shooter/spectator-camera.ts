/** Chooses whom the roaming camera watches: whoever is shooting, for long enough to follow. */
import { type PerspectiveCamera, Vector3 } from "three";
import type { Frame, Piece } from "../frame";
import { fitField } from "../render/field-of-view";
import { boundsOf } from "../render/pieces";
import { readPoint } from "../render/records";
import { Roam } from "../render/roaming-camera";

/** The camera leaves its subject for another shooter only once the subject has been quiet this long. */
const patienceSeconds = 5;

/** How a game's frames tell of shooting. */
export interface Gunplay {
  /** The kind of a shot's cue, and its field that holds the shooter's slot. */
  shot: number;
  shooter: number;
  isFigure(kind: number): boolean;
}

export class Attention {
  private slot = -1;
  private quietSeconds = patienceSeconds;

  constructor(private readonly gunplay: Gunplay) {}

  /** The record of the figure to watch, or -1 if there is none. */
  choose({ poses, cues }: Frame, dt: number): number {
    const { shot, shooter, isFigure } = this.gunplay;
    this.quietSeconds += dt;
    for (let i = 0; i < cues.count; i++) {
      if (cues.kind(i) !== shot) continue;
      if (this.quietSeconds >= patienceSeconds) this.slot = cues.get(i, shooter);
      if (cues.get(i, shooter) === this.slot) this.quietSeconds = 0;
    }
    let record = -1;
    for (let i = 0; i < poses.count; i++) {
      if (isFigure(poses.kind(i)) && (record < 0 || poses.slot(i) === this.slot)) record = i;
    }
    return record;
  }
}

export class Spectator {
  private readonly roam: Roam;
  private readonly attention: Attention;
  private readonly subject = new Vector3(0, 0, -8);

  /** The camera stays within ±`half`, and above the cover. */
  constructor(half: number, cover: readonly Piece[], gunplay: Gunplay) {
    this.roam = new Roam(half, cover.map(boundsOf));
    this.attention = new Attention(gunplay);
  }

  follow(camera: PerspectiveCamera, frame: Frame, dt: number, calm: boolean): void {
    const record = this.attention.choose(frame, dt);
    if (record >= 0) readPoint(frame.poses, record, this.subject);
    camera.fov = fitField(58, camera.aspect);
    this.roam.follow(camera, this.subject, dt, calm);
  }
}
