/** What the shared menus say about flags. */
import { Button } from "../../generated/flags";
import { type Action, count, duration, type Statistic } from "../../sdk";
import { footActions } from "../../sdk/shooter";

export const goal = "Carry the enemy's flag to your own, or race the course. Yellow marks the way.";

const weaponKeys = [
  ["plasma", "Plasma gun"],
  ["katana", "Katana"],
  ["rail", "Rail gun"],
  ["rifle", "Laser rifle"],
] as const;

export const actions: readonly Action[] = [
  ...footActions(Button),
  {
    id: "dash",
    label: "Dash",
    button: Button.dash,
    keys: ["KeyQ"],
    pad: "LT",
    touch: { place: "thumb", icon: "bolt" },
    doubleTap: true,
  },
  {
    id: "tackle",
    label: "Tackle",
    button: Button.tackle,
    keys: ["KeyF", "Mouse2"],
    pad: "RS",
    touch: { place: "thumb", icon: "shield" },
  },
  {
    id: "next",
    label: "Next weapon",
    button: Button.next,
    keys: ["WheelDown"],
    pad: "RB",
    touch: { place: "belt", icon: "swap" },
  },
  {
    id: "use",
    label: "Get in or out",
    button: Button.use,
    keys: ["KeyE"],
    pad: "Down",
    touch: { place: "belt", icon: "exit" },
  },
  { id: "previous", label: "Previous weapon", button: Button.previous, keys: ["WheelUp"], pad: "LB" },
  ...weaponKeys.map(
    ([id, label], n): Action => ({ id, label, group: "Each weapon", button: Button[id], keys: [`Digit${n + 1}`] }),
  ),
  { id: "mute", label: "Mute", keys: ["KeyM"] },
];

export const optionLabels = { captures: "Captures to win", minutes: "Minutes" };

export const statistics: readonly Statistic[] = [
  count("Matches won", "wins"),
  count("Captures", "captures"),
  count("Returns", "returns"),
  count("Kills", "kills"),
  count("Deaths", "deaths"),
  count("Best streak", "bestStreak"),
  count("Tackles", "tackles"),
  count("Wall runs", "wallRuns"),
  count("Distance run", "metres", " m"),
  count("Courses finished", "laps"),
  { label: "Time played", format: duration },
];
