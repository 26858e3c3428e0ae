import type { GameCard } from "../../sdk";
import art from "./card.svg";

export default {
  title: "Flags",
  blurb: "Run the rooftops. Steal their flag.",
  art,
} satisfies GameCard;
