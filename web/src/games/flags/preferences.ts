/** What this browser keeps for its player: their character, their best time on the course, and the mute. */

import { Constant } from "../../generated/flags";
import { type Fields, type GetStorage, SavedStore } from "../../sdk";

export interface SavedFields {
  character: number;
  /** In seconds, or 0 before the first finish. */
  best: number;
  muted: boolean;
}

function validate({ character, best, muted }: Fields): SavedFields {
  const known = typeof character === "number" && Number.isInteger(character) && character >= 0;
  return {
    character: known && character < Constant.Characters ? character : 0,
    best: typeof best === "number" && best > 0 ? best : 0,
    muted: muted === true,
  };
}

export class Preferences extends SavedStore<SavedFields> {
  constructor(storage: GetStorage) {
    super(storage, "volley.flags", validate);
  }

  /** Records a run of the course, and reports whether it is the best so far. */
  finish(seconds: number): boolean {
    const { best } = this.stored();
    const better = best === 0 || seconds < best;
    this.save(better ? { best: seconds } : {});
    return better;
  }
}
