import type { Tally } from "../../sdk/game";
import { fieldsOf, type GetStorage, Saved } from "../../sdk/store/saved";

/** How many matches are remembered one by one, which bounds the tabs that can play at once. */
const recentMatches = 16;

function checkTally(value: unknown): Record<string, number> {
  const counts = Object.entries(fieldsOf(value)).filter(
    (entry): entry is [string, number] => Number.isFinite(entry[1]) && Number(entry[1]) >= 0,
  );
  return Object.fromEntries(counts);
}

/** One game's counts for all time. Each change starts from storage, so that two tabs add up. */
export class Statistics {
  private readonly saved: Saved;

  constructor(storage: GetStorage, game: string) {
    this.saved = new Saved(storage, `volley.statistics.${game}`, 1);
  }

  allTime(): Tally {
    return checkTally(this.saved.read().total);
  }

  /** Adds how a match's tally has changed since it was last recorded, in this page or an earlier one. */
  record(match: string, tally: Tally): void {
    const saved = this.saved.read();
    const total = checkTally(saved.total);
    const { [match]: before, ...others } = fieldsOf(saved.counted);
    const counted = checkTally(before);
    for (const [name, count] of Object.entries(checkTally(tally))) {
      // A count can fall, as a score does.
      const change = count - (counted[name] ?? 0);
      const sum = total[name] ?? 0;
      if (name.startsWith("best")) total[name] = change > 0 ? Math.max(sum, count) : sum;
      else total[name] = Math.max(0, sum + change);
      counted[name] = count;
    }
    const recent = [...Object.entries(others), [match, counted]].slice(-recentMatches);
    this.saved.write({ total, counted: Object.fromEntries(recent) });
  }

  /** Makes a match's counts final, so that a new tally under the same key adds to them. */
  settle(match: string): void {
    const { total, counted } = this.saved.read();
    const { [match]: settled, ...others } = fieldsOf(counted);
    if (settled) this.saved.write({ total, counted: others });
  }

  /** Keeps what is already counted, or the match in play would be added again. */
  clear(): void {
    this.saved.write({ total: {}, counted: fieldsOf(this.saved.read().counted) });
  }
}
