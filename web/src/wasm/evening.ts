/** A room's series of matches, as the host tells of it. `wire.Evening`, `Poll`, `Table` and `Result` in Go describe the fields. */
import type { Member } from "../sdk/frame";

/** A match of a playlist or a vote. */
export interface Entry {
  game: string;
  map: string;
  title?: string;
  /** Those that are not the game's defaults. */
  options: Readonly<Record<string, number>>;
  /** 0 for the game's own length. */
  minutes: number;
}

export type Stage = "warmUp" | "countdown" | "playing" | "suddenDeath" | "result" | "podium";

export interface Evening {
  stage: Stage;
  until: number;
  played: number;
  queue: readonly Entry[];
  fixed: boolean;
  plan: number;
  voted: boolean;
}

export interface Poll {
  choices: readonly Entry[];
  again: boolean;
  votes: readonly { id: number; choice: number }[];
}

export interface TableRow {
  id: number;
  name: string;
  place: number;
  points: number;
  gained: number;
  wins: number;
  evenings: number;
  crowns: number;
  total: number;
}

export interface PastEvening {
  date: number;
  matches: number;
  people: number;
  best: readonly { name: string; place: number; points: number }[];
}

export interface Table {
  rows: readonly TableRow[];
  past: readonly PastEvening[];
}

export interface ResultLine
  extends Pick<Member, "id" | "name" | "bot" | "team" | "score" | "kills" | "deaths" | "figures"> {
  left: boolean;
  place: number;
  points: number;
}

export interface Result {
  teamScores: readonly number[];
  /** 0 after a draw, and without teams. */
  winningTeam: number;
  lines: readonly ResultLine[];
  awards: readonly { title: string; unit: string; winner: { id: number; name: string }; figure: number }[];
}

/** An entry as `parseEntry` in Go's room reads it. */
export function writeEntry({ game, map, minutes, options }: Entry): string {
  return [game, map, minutes, ...Object.entries(options).map(([name, value]) => `${name}=${value}`)].join("\n");
}
