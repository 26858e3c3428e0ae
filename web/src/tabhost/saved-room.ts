import { type GetStorage, Saved } from "../sdk/store/saved";
import { fromBase64, toBase64 } from "./base64";
import type { Checkpoint } from "./messages";

export interface Kept {
  epoch: number;
  checkpoint: Checkpoint;
  /** The seat token of whoever started the room. */
  owner?: string;
}

/** The offline room that this tab hosted when its page went away, so that a reload carries the match on. */
export class SavedRoom {
  private readonly saved: Saved;

  constructor(storage: GetStorage) {
    this.saved = new Saved(storage, "volley.offline", 1);
  }

  keep(code: string, { epoch, checkpoint, owner }: Kept): void {
    this.saved.write({ code, epoch, owner, checkpoint: toBase64(checkpoint) });
  }

  /** Drops the saved checkpoint, which is stale once the match has resumed. */
  forget(): void {
    if (this.saved.read().code) this.saved.write({});
  }

  find(wanted: string): Kept | undefined {
    const { code, epoch, checkpoint, owner } = this.saved.read();
    if (code !== wanted || typeof epoch !== "number" || typeof checkpoint !== "string") return undefined;
    return { epoch, checkpoint: fromBase64(checkpoint), owner: typeof owner === "string" ? owner : undefined };
  }
}
