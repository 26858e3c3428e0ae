/** The screen at the end of a match. */
import { element, onChange } from "../../readouts";

export const outcomeTitles = { won: "Victory", lost: "Defeat", drawn: "Draw", watched: "Match over" } as const;

export type Outcome = keyof typeof outcomeTitles;

/** Sides, which are teams or players, count from 1. `winner` is 0 in a draw, and `own` is 0 for a watcher. */
export function outcomeFor(own: number, winner: number): Outcome {
  if (winner === 0) return "drawn";
  if (own === 0) return "watched";
  return own === winner ? "won" : "lost";
}

/**
 * Empties `screen` during play, and has `write` fill it once the match is over. It is written again at each second of the
 * countdown to the next match. A screen that lists members is over only once `ViewContext.scoresAreFinal` says so.
 */
export function resultScreen(screen: HTMLElement, write: (seconds: number) => void) {
  const show = onChange((seconds: number) => {
    screen.replaceChildren();
    if (seconds >= 0) write(seconds);
  });
  return (over: boolean, seconds: number) => show(over ? seconds : -1);
}

/** Adds a row of a table, with an element for each cell. */
export function addRow(table: HTMLElement, className: string, cells: readonly (string | number)[]): HTMLElement {
  const row = element(table, className);
  for (const cell of cells) element(row, "", String(cell));
  return row;
}
