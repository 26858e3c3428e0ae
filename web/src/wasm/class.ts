/** What the host tells of a class. `wire` in Go describes the fields, under the same names. */

export const namings = ["typed", "generated", "listed"] as const;

/** For everyone in a class, and for nobody in another room. */
export interface Class {
  paused: boolean;
  saving: "first" | "stalled" | "later";
  practising: boolean;
  naming: (typeof namings)[number];
  free: readonly string[];
  absent: readonly string[];
  mustPick: boolean;
  mayRename: boolean;
  claim: string;
}

export interface Level {
  /** From 1, or 0 for the lesson as it is set. */
  step: number;
  adapts: boolean;
}

export interface Question {
  text: string;
  answer: number;
}

/** For the teachers, as is the register. */
export interface Lesson {
  level: Level;
  names: readonly string[];
  questions: readonly Question[];
}

export interface Register {
  secondsLeft: number;
  rows: readonly RegisterRow[];
}

export interface RegisterRow {
  id: number;
  name: string;
  state: "absent" | "disconnected" | "unnamed" | "connected" | "idle" | "struggling";
  level: Level;
  right: number;
  wrong: number;
  /** The id of the pupil whom this one asks to be, or 0. */
  claim: number;
}
