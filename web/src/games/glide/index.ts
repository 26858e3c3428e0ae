/** Glide, as the page sees it. */
import { Button } from "../../generated/glide";
import { count, defineGame, duration, usualScores } from "../../sdk";
import css from "./instruments.css";
import { GlideView } from "./view";

export default defineGame({
  goal: "Gather gold, and cut rivals' trails.",
  details: "Golden cores grow your trail. Fly through another's to cut it. Dive for speed, and circle in rising air.",
  steering: "stick",
  steeringLabels: { forward: "Climb", back: "Dive", left: "Bank left", right: "Bank right" },
  actions: [
    {
      id: "boost",
      label: "Boost",
      button: Button.boost,
      keys: ["Space", "Mouse0"],
      pad: "RT",
      touch: { place: "trigger", icon: "bolt" },
    },
  ],
  optionLabels: { minutes: "Minutes" },
  optionValues: { minutes: ["No end"] },
  scoreTable: () => usualScores("Clips", "Clipped"),
  mapLabels: { isles: "The isles" },
  statistics: [
    count("Cores gathered", "cores"),
    count("Most energy", "bestEnergy"),
    count("Trails clipped", "clips"),
    count("Most energy in one cut", "bestCut"),
    count("Times clipped", "clipped"),
    count("Crashes", "crashes"),
    count("Distance flown", "metres", " m"),
    { label: "Time in the air", format: duration },
  ],
  css,
  View: GlideView,
});
