/** How a match has ended for the player, which a game may greet with a sound. */
export type Outcome = "won" | "lost" | "drawn" | "watched";

/** Sides, which are teams or players, count from 1. `winner` is 0 in a draw, and `own` is 0 for a watcher. */
export function outcomeFor(own: number, winner: number): Outcome {
  if (winner === 0) return "drawn";
  if (own === 0) return "watched";
  return own === winner ? "won" : "lost";
}
