/** Films a replay as it plays. */
import type { CoreFrame } from "../../wasm/replay";
import { framesPerSecond, longestSeconds } from "./format";

/** The picture and the recorder, as a take works them. */
export interface Camera {
  /** Adds the frame that is on the canvas. The first starts the recording. */
  shoot(frame: CoreFrame): void;
  setPaused(paused: boolean): void;
}

/** The last frame is held this long, in which its sound rings out. */
const tailSeconds = 0.4;
/** Without it, a display's jitter would put every other frame off by a whole refresh. */
const slackSeconds = 0.004;

/** Chooses the frames of a clip, leaves out the time in which the replay stands still, and knows when it is over. */
export class Take {
  /** The length of the video so far. */
  seconds = 0;
  /** When the last frame came, in ms. There is none before the first, and during a pause. */
  private lastMs: number | undefined;
  private due = 0;
  private endsAt = longestSeconds;

  constructor(private readonly camera: Camera) {}

  get over(): boolean {
    return this.seconds >= this.endsAt;
  }

  get rolling(): boolean {
    return this.lastMs !== undefined;
  }

  frame(frame: CoreFrame, nowMs: number): void {
    const { waiting, speed, at, to } = frame.playback;
    if (waiting || (speed === 0 && at < to)) {
      this.pause();
      return;
    }
    if (this.lastMs === undefined) this.camera.setPaused(false);
    this.seconds += (nowMs - (this.lastMs ?? nowMs)) / 1000;
    this.lastMs = nowMs;
    if (at >= to) this.endsAt = Math.min(this.endsAt, this.seconds + tailSeconds);
    if (this.seconds + slackSeconds < this.due) return;
    this.due = Math.max(this.due + 1 / framesPerSecond, this.seconds + 0.5 / framesPerSecond);
    this.camera.shoot(frame);
  }

  /** The next frame that moves ends the pause. */
  pause(): void {
    this.lastMs = undefined;
    this.camera.setPaused(true);
  }
}
