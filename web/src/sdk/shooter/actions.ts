import type { Action } from "../game";

type Buttons = Record<"fire" | "jump" | "sprint" | "reload", number> & Partial<Record<"sights" | "crouch", number>>;

/** What games on foot let a player do, on the same controls. An action that has no button in the game is left out. */
export function footActions(buttons: Readonly<Buttons>): Action[] {
  const actions: Action[] = [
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
      touch: { place: "thumb", slot: 1, icon: "target" },
      stance: "sights",
    },
    {
      id: "jump",
      label: "Jump",
      button: buttons.jump,
      keys: ["Space"],
      pad: "A",
      touch: { place: "thumb", slot: 2, icon: "jump" },
      ends: "crouch",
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
      touch: { place: "thumb", slot: 3, icon: "reload" },
    },
    {
      id: "crouch",
      label: "Crouch, slide",
      button: buttons.crouch,
      keys: ["KeyC"],
      pad: "B",
      touch: { place: "thumb", slot: 4, icon: "crouch" },
      stance: "crouch",
    },
  ];
  return actions.filter(({ button }) => button !== undefined);
}
