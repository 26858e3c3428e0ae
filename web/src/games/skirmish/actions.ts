import { Button } from "../../generated/skirmish";
import type { Action } from "../../sdk";
import { footActions } from "../../sdk/shooter";
import { rewards } from "./rewards";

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
