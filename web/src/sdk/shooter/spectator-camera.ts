/** Chooses whom the roaming camera watches: whoever is shooting, for long enough to follow. */
import { type PerspectiveCamera, Vector3 } from "three";
import type { Frame, Piece } from "../frame";
import { fitField } from "../render/field-of-view";
import { boundsOf } from "../render/pieces";
import { readPoint } from "../render/records";
import { RoamingCamera } from "../render/roaming-camera";

/** The camera leaves its subject for another shooter only once the subject has been quiet this long. */
const minQuietSeconds = 5;

/** Where a game's frames say who is shooting. */
export interface ShotCue {
  /** The kind of a shot's cue, and its field that holds the shooter's slot. */
  shot: number;
  shooter: number;
  isFigure(kind: number): boolean;
}

export class SubjectPicker {
  private slot = -1;
  private quietSeconds = minQuietSeconds;

  constructor(private readonly shotCue: ShotCue) {}

  /** The record of the figure to watch, or -1 if there is none. */
  choose({ poses, cues }: Frame, dt: number): number {
    const { shot, shooter, isFigure } = this.shotCue;
    this.quietSeconds += dt;
    for (let i = 0; i < cues.count; i++) {
      if (cues.kind(i) !== shot) continue;
      if (this.quietSeconds >= minQuietSeconds) this.slot = cues.get(i, shooter);
      if (cues.get(i, shooter) === this.slot) this.quietSeconds = 0;
    }
    let record = -1;
    for (let i = 0; i < poses.count; i++) {
      if (isFigure(poses.kind(i)) && (record < 0 || poses.slot(i) === this.slot)) record = i;
    }
    return record;
  }
}

export class SpectatorCamera {
  private readonly roam: RoamingCamera;
  private readonly subjectPicker: SubjectPicker;
  private readonly subject = new Vector3(0, 0, -8);

  /** The camera stays within ±`half`, and above the cover. */
  constructor(half: number, cover: readonly Piece[], shotCue: ShotCue) {
    this.roam = new RoamingCamera(half, cover.map(boundsOf));
    this.subjectPicker = new SubjectPicker(shotCue);
  }

  follow(camera: PerspectiveCamera, frame: Frame, dt: number, reducedMotion: boolean): void {
    const record = this.subjectPicker.choose(frame, dt);
    if (record >= 0) readPoint(frame.poses, record, this.subject);
    camera.fov = fitField(58, camera.aspect);
    this.roam.follow(camera, this.subject, dt, reducedMotion);
  }
}
