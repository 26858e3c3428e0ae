/** What the rest of the page knows of a clip, whose own code is fetched on demand. */
import type { Store } from "../../sdk/store/store";

export interface ClipState {
  /** A clip is `ready` while it waits for the player to share or to save it. */
  step: "recording" | "writing" | "ready" | "saved" | "failed";
  /** Of the video so far, in whole seconds. */
  seconds: number;
  /** From 0 to 1. */
  progress: number;
  /** The replay stands still, and so does the recording. */
  paused: boolean;
  /** Why the clip has failed, or what it lacks. */
  note: string;
}

export interface ClipHandle {
  readonly state: Store<ClipState>;
  /** Only the first call counts. */
  start(): void;
  /** Ends the recording, and makes a file of what there is. */
  finish(): void;
  cancel(): void;
  /** Downloads the file. */
  save(): void;
  /** Opens the share sheet, which needs a tap. It reports whether the clip was sent. */
  share(): Promise<boolean>;
}
