/** What the shared menus say about skirmish. */
import { Button } from "../../generated/skirmish";
import { type Action, count, duration, percent, ratio, type Statistic } from "../../sdk";
import { footActions } from "../../sdk/shooter";
import { rewards } from "./rewards";

export const goal = "Reach the kill goal first. Kills in one life earn radar, armour, a mortar and a sentry.";

export const actions: readonly Action[] = [
  ...footActions(Button),
  {
    id: "swap",
    label: "Swap gun",
    button: Button.swap,
    keys: ["KeyQ", "WheelDown"],
    pad: "Y",
    touch: { place: "thumb", icon: "swap" },
    ends: "sights",
  },
  {
    id: "knife",
    label: "Knife",
    button: Button.knife,
    keys: ["KeyV"],
    pad: "RS",
    touch: { place: "belt", icon: "knife" },
    ends: "sights",
  },
  {
    id: "frag",
    label: "Frag",
    button: Button.frag,
    keys: ["KeyG"],
    pad: "RB",
    touch: { place: "belt", icon: "grenade" },
  },
  {
    id: "tactical",
    label: "Smoke or flash",
    button: Button.tactical,
    keys: ["KeyF"],
    pad: "LB",
    touch: { place: "belt", icon: "smoke" },
  },
  {
    id: "reward",
    label: "Use a reward",
    button: Button.reward,
    keys: ["KeyE"],
    pad: "Up",
    touch: { place: "belt", icon: "star" },
  },
  { id: "loadouts", label: "Loadouts", keys: ["KeyL"], pad: "Down", touch: { place: "belt", icon: "pistol" } },
  ...rewards.map(
    ({ name, title }, n): Action => ({
      id: name,
      label: title,
      group: "Each reward",
      button: Button[name],
      keys: [`Digit${n + 1}`],
    }),
  ),
];

export const optionLabels = { mode: "Match type", kills: "Kills to win", minutes: "Minutes" };

export const statistics: readonly Statistic[] = [
  count("Matches won", "wins"),
  count("Kills", "kills"),
  count("Deaths", "deaths"),
  { label: "Kills per death", format: ({ kills, deaths }) => ratio(kills, deaths || 1).toFixed(2) },
  { label: "Accuracy", format: ({ hits, shots }) => percent(hits, shots) },
  count("Shots", "shots"),
  count("Headshot kills", "headshots"),
  count("Knife kills", "knifings"),
  count("Damage dealt", "damage"),
  count("Best streak", "bestStreak"),
  count("Rewards used", "rewards"),
  count("Longest kill", "bestRange", " m"),
  { label: "Time played", format: duration },
];
