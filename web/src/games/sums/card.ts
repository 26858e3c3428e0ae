import type { GameCard } from "../../sdk";
import art from "./card.svg";

export default {
  title: "Sums",
  blurb: "Solve your problem. Win their joy.",
  art,
} satisfies GameCard;
