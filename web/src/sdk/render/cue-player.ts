import { Vector3 } from "three";
import type { Records } from "../frame";
import { readPoint } from "./records";

/** The method for each kind of cue, by the `kind` of its generated layout. */
export type CueHandlers = Readonly<Record<number, (cues: Records, i: number) => void>>;

/** Calls a game's handler for each of a frame's cues. `Parts` is what the handlers act on. */
export abstract class CuePlayer<Parts> {
  protected abstract readonly handlers: CueHandlers;
  /** The first three fields of the cue being handled: its position, if it has one. A handler may change it. */
  protected readonly position = new Vector3();
  /** Scratch vectors, so that handlers allocate nothing. */
  protected readonly at = new Vector3();
  protected readonly end = new Vector3();
  protected readonly normal = new Vector3();

  constructor(protected readonly parts: Parts) {}

  play(cues: Records): void {
    for (let i = 0; i < cues.count; i++) {
      readPoint(cues, i, this.position);
      this.handlers[cues.kind(i)]?.call(this, cues, i);
    }
  }
}
