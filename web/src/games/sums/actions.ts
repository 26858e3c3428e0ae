import { Button } from "../../generated/sums";
import type { Action, PadButton } from "../../sdk";

export const digitAction = (digit: number) => `digit${digit}`;

function digit(value: number): Action {
  return {
    id: digitAction(value),
    label: `Type ${value}`,
    group: "Type",
    tip: "Type an answer",
    keys: [`Digit${value}`, `Numpad${value}`],
    touch: { place: "keypad", text: String(value) },
  };
}

function cursor(pad: PadButton): Action {
  return {
    id: `keypad${pad}`,
    label: `Number pad: ${pad.toLowerCase()}`,
    group: "Digit",
    tip: "Choose a digit",
    keys: [],
    pad,
  };
}

/** On touch, the keypad fills in this order. An action has only two keys, so clearing takes three. */
export const actions: readonly Action[] = [
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit),
  ...(["Left", "Up", "Down", "Right"] as const).map(cursor),
  { id: "keypadPress", label: "Type it", keys: [], pad: "A" },
  {
    id: "shoot",
    label: "Shoot",
    button: Button.shoot,
    keys: ["Space", "NumpadEnter"],
    pad: "RT",
    touch: { place: "trigger", icon: "send" },
  },
  {
    id: "clear",
    label: "Clear",
    keys: ["Backspace", "NumpadAdd"],
    pad: "B",
    touch: { place: "keypad", icon: "erase" },
  },
  digit(0),
  {
    id: "ability",
    label: "Ability",
    button: Button.ability,
    keys: ["KeyF", "NumpadMultiply"],
    pad: "LT",
    touch: { place: "keypad", icon: "star" },
  },
  { id: "clearAcross", label: "Clear, by a sideways arrow", group: "Clear", keys: ["ArrowLeft", "ArrowRight"] },
  { id: "clearUpright", label: "Clear, by an upright arrow", group: "Clear", keys: ["ArrowUp", "ArrowDown"] },
  { id: "character", label: "Next character", keys: ["KeyC"], pad: "Y", tip: false },
  { id: "again", label: "Play again", button: Button.again, keys: ["KeyR"], pad: "X", tip: false },
];
