/**
 * Records a canvas and the mixer as they play. It uses MediaRecorder because WebCodecs is missing from the oldest
 * browsers, and from every page on a plain HTTP address.
 */
import { type Format, soundBitsPerSecond, videoBitsPerSecond } from "./format";
import { type SoundTap, tapSound } from "./sound-tap";

/** Data is handed over this often, so that an encoder which dies takes little with it. */
const sliceMs = 1000;
/** A player seeks to key frames. Browsers that ignore this option choose for themselves. */
const keyFrames = { videoKeyFrameIntervalDuration: 1000 };

export class Recorder {
  /** All that has been recorded, after `stop` or once the browser has stopped by itself. */
  readonly recording: Promise<Blob>;
  private readonly recorder: MediaRecorder;
  private readonly sound: SoundTap | undefined;

  /** Starts at once. The video has a frame for each time that the canvas is drawn on. */
  constructor(canvas: HTMLCanvasElement, buses: readonly AudioNode[], { mimeType }: Format) {
    const stream = canvas.captureStream();
    this.sound = tapSound(buses);
    if (this.sound) stream.addTrack(this.sound.track);
    const release = () => {
      this.sound?.close();
      for (const track of stream.getTracks()) track.stop();
    };
    try {
      this.recorder = new MediaRecorder(stream, {
        // Firefox refuses the codec of a track that the stream lacks.
        mimeType: this.sound ? mimeType : mimeType.replace(/,.*/, ""),
        videoBitsPerSecond: videoBitsPerSecond(canvas),
        audioBitsPerSecond: soundBitsPerSecond,
        ...keyFrames,
      });
      this.recorder.start(sliceMs);
    } catch (error) {
      release();
      throw error;
    }
    const slices: Blob[] = [];
    this.recorder.addEventListener("dataavailable", ({ data }) => slices.push(data));
    this.recording = new Promise((resolve) => {
      this.recorder.addEventListener("stop", () => {
        release();
        resolve(new Blob(slices));
      });
    });
  }

  get hasSound(): boolean {
    return this.sound !== undefined;
  }

  /** The time for which it is paused is left out of the video. */
  setPaused(paused: boolean): void {
    if (paused && this.recorder.state === "recording") this.recorder.pause();
    if (!paused && this.recorder.state === "paused") this.recorder.resume();
  }

  stop(): void {
    if (this.recorder.state !== "inactive") this.recorder.stop();
  }
}
