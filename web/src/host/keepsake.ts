import { Saved, type Shelf } from "../store/saved";
import { fromBase64, toBase64 } from "./base64";
import type { Checkpoint } from "./messages";

export interface Kept {
  epoch: number;
  checkpoint: Checkpoint;
}

/** The offline room that this tab hosted when its page went away, so that a reload carries the match on. */
export class Keepsake {
  private readonly saved: Saved;

  constructor(shelf: Shelf) {
    this.saved = new Saved(shelf, "volley.offline", 1);
  }

  keep(code: string, { epoch, checkpoint }: Kept): void {
    this.saved.write({ code, epoch, checkpoint: toBase64(checkpoint) });
  }

  /** It is given once, since the match then moves on from it. */
  take(wanted: string): Kept | undefined {
    const { code, epoch, checkpoint } = this.saved.read();
    if (code !== wanted || typeof epoch !== "number" || typeof checkpoint !== "string") return undefined;
    this.saved.write({});
    return { epoch, checkpoint: fromBase64(checkpoint) };
  }
}
