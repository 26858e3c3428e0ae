import type { GameCard } from "../../sdk";
import art from "./card.svg";

export default {
  title: "Paintball",
  blurb: "Clear the arena. Dodge the hunter.",
  art,
} satisfies GameCard;
