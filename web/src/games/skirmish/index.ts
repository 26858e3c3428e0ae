/** Skirmish, as the page sees it. */
import { count, defineGame, duration, percent, ratio } from "../../sdk";
import { actions } from "./actions";
import { LoadoutEditor } from "./loadouts/editor";
import { modes, teamLabels } from "./modes";
import css from "./skirmish.css";
import { SkirmishView } from "./view";

export default defineGame({
  goal: "Reach the kill goal first.",
  details: "Kills in one life earn radar, armour, a mortar and a sentry.",
  actions,
  pages: [{ id: "loadouts", title: "Loadouts", icon: "pistol", Body: LoadoutEditor }],
  optionLabels: { mode: "Match type", kills: "Kills to win", minutes: "Minutes" },
  optionValues: { mode: modes.map(({ title }) => title), kills: ["Usual"] },
  mapLabels: { harbour: "Harbour", bazaar: "Bazaar" },
  teamLabels,
  statistics: [
    count("Matches won", "wins"),
    count("Kills", "kills"),
    count("Deaths", "deaths"),
    { label: "Kills per death", format: ({ kills, deaths }) => ratio(kills, deaths || 1).toFixed(2) },
    { label: "Accuracy", format: ({ hits, shots }) => percent(hits, shots) },
    count("Shots", "shots"),
    count("Headshot kills", "headshots"),
    count("Knife kills", "knifings"),
    count("Kills by blast", "blasts"),
    count("Assists", "assists"),
    count("Damage dealt", "damage"),
    count("Best streak", "bestStreak"),
    count("Rewards used", "rewards"),
    count("Longest kill", "bestRange", " m"),
    { label: "Time played", format: duration },
  ],
  css,
  View: SkirmishView,
});
