import type { GameCard } from "../../sdk";
import art from "./card.svg";

export default {
  title: "Skirmish",
  blurb: "Build a loadout. Win the gunfight.",
  art,
} satisfies GameCard;
