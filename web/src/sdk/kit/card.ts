import type { GameCard } from "../game";
import art from "./card.svg";
import { type KitSheet, titleOf } from "./sheet";

/** The front page's card for a game that has no `card.ts` of its own. It is apart from the view, which loads later. */
export function kitCard({ name, title, goal }: KitSheet): GameCard {
  return { title: title || titleOf(name), blurb: goal, art };
}
