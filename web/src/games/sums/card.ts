import type { GameCard } from "../../sdk";
import art from "./card.svg";

export default {
  title: "Sums",
  blurb: "Solve their problems. Win their joy.",
  art,
} satisfies GameCard;
