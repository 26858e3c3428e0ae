/** What this browser keeps for its player: their character, their best time on the course, and the mute. */
import { Constant } from "../../generated/flags";
import { Saved, type Shelf, Store } from "../../sdk";

export interface Kept {
  character: number;
  /** In seconds, or 0 before the first finish. */
  best: number;
  muted: boolean;
}

export class Locker {
  readonly state: Store<Kept>;
  private readonly saved: Saved;

  constructor(shelf: Shelf) {
    this.saved = new Saved(shelf, "volley.flags", 1);
    this.state = new Store(this.read());
  }

  /** It starts from what is stored, which another tab may have changed. */
  keep(change: Partial<Kept>): void {
    this.state.update({ ...this.read(), ...change });
    this.saved.write(this.state.value);
  }

  /** Reports whether a run is the best so far. */
  finish(seconds: number): boolean {
    const { best } = this.read();
    const better = best === 0 || seconds < best;
    this.keep(better ? { best: seconds } : {});
    return better;
  }

  private read(): Kept {
    const { character, best, muted } = this.saved.read();
    const known = typeof character === "number" && Number.isInteger(character) && character >= 0;
    return {
      character: known && character < Constant.Characters ? character : 0,
      best: typeof best === "number" && best > 0 ? best : 0,
      muted: muted === true,
    };
  }
}
