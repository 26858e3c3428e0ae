import { Vector3 } from "three";
import type { Records } from "../frame";

export type Answer = (cues: Records, i: number) => void;

/** Hands each of a frame's cues to the method that answers its kind. `Parts` is what those act on. */
export abstract class Answers<Parts> {
  protected abstract readonly answers: ReadonlyMap<number, Answer>;
  /** For any answer to use. */
  protected readonly at = new Vector3();
  protected readonly end = new Vector3();
  protected readonly normal = new Vector3();

  constructor(protected readonly view: Parts) {}

  play(cues: Records): void {
    for (let i = 0; i < cues.count; i++) this.answers.get(cues.kind(i))?.call(this, cues, i);
  }
}
