/** Paintball, as the page sees it. */
import { Button } from "../../generated/paintball";
import { count, defineGame, duration, percent, ratio, whole } from "../../sdk";
import { footActions } from "../../sdk/shooter";
import css from "./hud/hud.css";
import { modes } from "./modes";
import { scoreTable } from "./scores";
import { PaintballView } from "./view";

export default defineGame({
  goal: "Splat everything to clear the level.",
  details: "Pop the floating targets and splat the wanderers. The horned hunters shoot back, and so do other players.",
  actions: footActions(Button),
  commands: [
    { command: "mode", label: "Who can hurt you", choices: modes },
    { command: "addTargets", label: "Add 5 targets", value: 5 },
    { command: "addWanderers", label: "Add 3 wanderers", value: 3 },
    { command: "addHunters", label: "Add a hunter", value: 1 },
    { command: "addPerks", label: "Add 3 perks", value: 3 },
  ],
  optionLabels: {
    wanderers: "Wanderers",
    targets: "Targets",
    hunters: "Hunters",
    perkSeconds: "Seconds between perks",
    minutes: "Minutes",
  },
  optionValues: { minutes: ["No end"] },
  scoreTable,
  hiddenFigures: ["levelPoints"],
  statistics: [
    count("Levels won", "levelWins"),
    { label: "Accuracy", format: ({ hits, shots }) => percent(hits, shots) },
    count("Shots", "shots"),
    count("Hits", "hits"),
    { label: "Misses", format: ({ hits = 0, shots = 0 }) => whole(shots - hits) },
    {
      label: "Points per shot",
      format: ({ score = 0, penalties = 0, shots }) => ratio(Math.max(0, score - penalties), shots).toFixed(1),
    },
    count("Targets popped", "targets"),
    count("Wanderers down", "wanderers"),
    count("Hunters down", "hunters"),
    count("Kills", "kills"),
    count("Deaths", "deaths"),
    count("Best streak", "bestStreak"),
    count("Longest hit", "bestRange", " m"),
    count("Distance walked", "walked", " m"),
    count("Jumps", "jumps"),
    count("Reloads", "reloads"),
    { label: "Time played", format: duration },
    { label: "Time in the sights", format: ({ sightedSeconds, seconds }) => percent(sightedSeconds, seconds) },
  ],
  css,
  View: PaintballView,
});
