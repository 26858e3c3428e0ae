import type { Action } from "../game";

/** What every game on foot lets a player do, on the same keys and buttons. */
export function footActions(
  buttons: Readonly<Record<"fire" | "sights" | "jump" | "sprint" | "reload", number>>,
): Action[] {
  return [
    {
      id: "fire",
      label: "Fire",
      button: buttons.fire,
      keys: ["Mouse0"],
      pad: "RT",
      touch: { place: "trigger", icon: "fire" },
    },
    {
      id: "sights",
      label: "Sights",
      button: buttons.sights,
      keys: ["Mouse2"],
      pad: "LT",
      touch: { place: "thumb", icon: "target" },
      stance: "sights",
    },
    {
      id: "jump",
      label: "Jump",
      button: buttons.jump,
      keys: ["Space"],
      pad: "A",
      touch: { place: "thumb", icon: "jump" },
    },
    {
      id: "sprint",
      label: "Sprint",
      button: buttons.sprint,
      keys: ["ShiftLeft", "ShiftRight"],
      pad: "LS",
      touch: { place: "rim" },
      stance: "sprint",
    },
    {
      id: "reload",
      label: "Reload",
      button: buttons.reload,
      keys: ["KeyR"],
      pad: "X",
      touch: { place: "thumb", icon: "reload" },
    },
  ];
}
