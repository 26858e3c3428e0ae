/** The games that the page can draw. Each one's code loads when it is first needed. */

import flagsArt from "../games/flags/card.svg";
import glideArt from "../games/glide/card.svg";
import paintballArt from "../games/paintball/card.svg";
import skirmishArt from "../games/skirmish/card.svg";
import sumsArt from "../games/sums/card.svg";
import { type GameInfo, games } from "../generated/catalog";
import type { EntranceModule } from "../sdk/entrance";
import type { GameModule } from "../sdk/game";

export interface GameCard {
  title: string;
  blurb: string;
  /** The URL of a 16:9 picture. */
  art: string;
  load(): Promise<{ default: GameModule }>;
  /** The game's own landing screen, at `/NAME`. */
  entrance?(): Promise<{ default: EntranceModule }>;
}

const cards: Readonly<Record<string, GameCard>> = {
  paintball: {
    title: "Paintball",
    blurb: "Clear the arena. Dodge the hunter.",
    art: paintballArt,
    load: () => import("../games/paintball"),
  },
  skirmish: {
    title: "Skirmish",
    blurb: "Build a loadout. Win the gunfight.",
    art: skirmishArt,
    load: () => import("../games/skirmish"),
  },
  flags: {
    title: "Flags",
    blurb: "Run the rooftops. Steal their flag.",
    art: flagsArt,
    load: () => import("../games/flags"),
  },
  glide: {
    title: "Glide",
    blurb: "Ride the wind. Cut their trails.",
    art: glideArt,
    load: () => import("../games/glide"),
    entrance: () => import("../games/glide/glass/glass"),
  },
  sums: {
    title: "Sums",
    blurb: "Solve their problems. Win their joy.",
    art: sumsArt,
    load: () => import("../games/sums"),
  },
};

/** What the core and the page each know of a game. */
export type GameEntry = GameCard & GameInfo;

/** The first is the default. */
export const gameList: readonly GameEntry[] = games.flatMap((game) => {
  const card = cards[game.name];
  return card ? [{ ...game, ...card }] : [];
});

export const defaultGame = gameList[0]?.name ?? "";

export function findGame(name: string): GameEntry | undefined {
  return gameList.find((game) => game.name === name);
}
