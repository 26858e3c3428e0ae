import type { ShownMatch, ShownPlayer } from "../../net/results";
import { type Fields, fieldsOf, type GetStorage, Saved } from "../../sdk/store/saved";
import type { MatchResult } from "../../tabhost/messages";

/** Of all offline rooms together. The oldest make way. */
export const maxOfflineResults = 50;

/** The finished matches of this browser's offline rooms. Each change starts from storage, so that tabs add up. */
export class OfflineResults {
  private readonly saved: Saved;

  constructor(storage: GetStorage) {
    this.saved = new Saved(storage, "volley.results", 1);
  }

  /** Oldest first: those of one room, or with no code those of all. */
  read(code?: string): ShownMatch[] {
    return this.matches()
      .filter((match) => code === undefined || match.code === code)
      .flatMap((match) => readMatch(match) ?? []);
  }

  /** A match that another tab has reported already is left as it is. */
  record(code: string, { agoMs = 0, ...result }: MatchResult, now = Date.now()): void {
    const matches = this.matches();
    if (matches.some((match) => match.code === code && match.id === result.id)) return;
    this.saved.write({ matches: [...matches, { ...result, code, endedAt: now - agoMs }].slice(-maxOfflineResults) });
  }

  /** Deletes the results of one room, or with no code those of all. */
  forget(code?: string): void {
    this.saved.write({ matches: this.matches().filter((match) => code !== undefined && match.code !== code) });
  }

  private matches(): Fields[] {
    return listOf(this.saved.read().matches).slice(-maxOfflineResults).map(fieldsOf);
  }
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const textOf = (value: unknown) => (typeof value === "string" ? value : "");
const numberOf = (value: unknown) => (typeof value === "number" ? value : 0);

function readMatch(match: Fields): ShownMatch | undefined {
  const ended = new Date(typeof match.endedAt === "number" ? match.endedAt : Number.NaN);
  const started = new Date(ended.getTime() - numberOf(match.lastedMs));
  if (Number.isNaN(started.getTime())) return undefined;
  const figures = listOf(match.figures).map(textOf);
  return {
    game: textOf(match.game),
    map: textOf(match.map),
    startedAt: started.toISOString(),
    endedAt: ended.toISOString(),
    teamScores: listOf(match.teamScores).map(numberOf),
    figures,
    players: listOf(match.players).map((player) => readPlayer(fieldsOf(player), figures)),
  };
}

function readPlayer(player: Fields, figures: string[]): ShownPlayer {
  const values = listOf(player.figures);
  return {
    ...Object.fromEntries(figures.map((name, index) => [name, numberOf(values[index])])),
    name: textOf(player.name),
    bot: player.bot === true,
    left: player.left === true,
    team: numberOf(player.team),
    place: numberOf(player.place),
    score: numberOf(player.score),
    points: numberOf(player.points),
    kills: numberOf(player.kills),
    deaths: numberOf(player.deaths),
  };
}
