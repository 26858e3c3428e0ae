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
    touch: { place: "thumb", slot: 5, icon: "swap" },
    ends: "sights",
  },
  {
    id: "knife",
    label: "Knife",
    button: Button.knife,
    keys: ["KeyV"],
    pad: "RS",
    touch: { place: "belt", slot: 1, icon: "knife" },
    ends: "sights",
  },
  {
    id: "frag",
    label: "Frag",
    tip: "Throw a grenade",
    button: Button.frag,
    keys: ["KeyG"],
    pad: "RB",
    touch: { place: "belt", slot: 2, icon: "grenade" },
  },
  {
    id: "tactical",
    label: "Smoke or flash",
    button: Button.tactical,
    keys: ["KeyF"],
    pad: "LB",
    touch: { place: "belt", slot: 3, icon: "smoke" },
  },
  { id: "reward", label: "Use a reward", button: Button.reward, keys: ["KeyE"], pad: "Up", tip: false },
  {
    id: "loadouts",
    label: "Loadouts",
    keys: ["KeyL"],
    pad: "Down",
    touch: { place: "belt", slot: 4, icon: "pistol" },
    tip: false,
  },
  ...rewards.map(
    ({ name, title }, n): Action => ({
      id: name,
      label: title,
      group: "Each reward",
      tip: false,
      button: Button[name],
      keys: [`Digit${n + 1}`],
    }),
  ),
];
