import { Button } from "../../generated/flags";
import type { Action } from "../../sdk";
import { footActions } from "../../sdk/shooter";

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
    touch: { place: "thumb", slot: 1, icon: "bolt" },
    doubleTap: true,
  },
  {
    id: "tackle",
    label: "Tackle",
    button: Button.tackle,
    keys: ["KeyF", "Mouse2"],
    pad: "RS",
    touch: { place: "belt", slot: 1, icon: "shield" },
  },
  {
    id: "next",
    label: "Next weapon",
    button: Button.next,
    keys: ["WheelDown"],
    pad: "RB",
    touch: { place: "thumb", slot: 5, icon: "swap" },
  },
  { id: "use", label: "Get in or out", button: Button.use, keys: ["KeyE"], pad: "Down", tip: false },
  { id: "previous", label: "Previous weapon", button: Button.previous, keys: ["WheelUp"], pad: "LB", tip: false },
  ...weaponKeys.map(
    ([id, label], n): Action => ({
      id,
      label,
      group: "Each weapon",
      button: Button[id],
      keys: [`Digit${n + 1}`],
      tip: false,
    }),
  ),
  { id: "mute", label: "Mute", keys: ["KeyM"], tip: false },
];
