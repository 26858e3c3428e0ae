/** The games that the page can draw. Each one's code loads when it is first needed. */

import { cards } from "../generated/cards";
import { type GameInfo, games } from "../generated/catalog";
import type { GameCard, GameModule } from "../sdk/game";

/** What the core and the page each know of a game. */
export type GameEntry = GameCard & GameInfo & { load(): Promise<{ default: GameModule }> };

/** The first is the default. */
export const gameList: readonly GameEntry[] = games.flatMap((game, n) => {
  const card = cards[n];
  return card ? [{ ...game, ...card }] : [];
});

export const defaultGame = gameList[0]?.name ?? "";

/** What a class plays, if this build has such a game. */
export const classGame = gameList.find(({ quiz }) => quiz)?.name;

export function findGame(name: string): GameEntry | undefined {
  return gameList.find((game) => game.name === name);
}
