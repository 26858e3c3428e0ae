import type { GameCard } from "../../sdk";
import art from "./card.svg";

export default {
  title: "Glide",
  blurb: "Ride the wind. Cut their trails.",
  art,
  entrance: () => import("./glass/glass"),
} satisfies GameCard;
