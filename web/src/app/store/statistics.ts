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

  /**
   * Adds what a match's tally has beyond the most that has been recorded of it, in this page or an earlier one. A new host
   * may go on from an older tally, which then adds nothing until it has caught up.
   */
  record(match: string, tally: Tally): void {
    const counts = Object.entries(checkTally(tally)).filter(([, count]) => count > 0);
    if (counts.length === 0) return;
    const saved = this.saved.read();
    const total = checkTally(saved.total);
    const { [match]: before, ...others } = fieldsOf(saved.counted);
    const counted = checkTally(before);
    for (const [name, count] of counts) {
      const rise = count - (counted[name] ?? 0);
      if (rise <= 0) continue;
      const sum = total[name] ?? 0;
      total[name] = name.startsWith("best") ? Math.max(sum, count) : sum + rise;
      counted[name] = count;
    }
    const recent = [...Object.entries(others), [match, counted]].slice(-recentMatches);
    this.saved.write({ total, counted: Object.fromEntries(recent) });
  }

  /** Keeps what is already counted, or the match in play would be added again. */
  clear(): void {
    this.saved.write({ total: {}, counted: fieldsOf(this.saved.read().counted) });
  }
}
