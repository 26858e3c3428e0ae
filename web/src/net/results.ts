/** A finished match as the HTTP API shows it. An offline room's results have the same shape. */

export interface ShownPlayer {
  name: string;
  bot: boolean;
  /** They had gone when the match ended. */
  left: boolean;
  /** From 1, or 0 in a game without teams. */
  team: number;
  place: number;
  score: number;
  points: number;
  kills: number;
  deaths: number;
  /** Each of the match's `figures` is a number under its own name. */
  [figure: string]: string | number | boolean;
}

export interface ShownMatch {
  game: string;
  map: string;
  /** Both are in RFC 3339. */
  startedAt: string;
  endedAt: string;
  /** Team 1 is first. */
  teamScores?: number[];
  /** The names of the game's own columns. */
  figures?: string[];
  /** The best is first. */
  players: ShownPlayer[];
}
