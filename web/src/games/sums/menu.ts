/** The words and controls of sums, for the shared menus. */
import { games } from "../../generated/catalog";
import { Button } from "../../generated/sums";
import { type Action, count, type MenuCommand, type PadButton, percent, type Statistic } from "../../sdk";

export const goal = "Face someone and shoot the answer to one of their problems. A wrong one bounces back!";

export const digitAction = (digit: number) => `digit${digit}`;

function digit(value: number): Action {
  return {
    id: digitAction(value),
    label: `Type ${value}`,
    group: "Type",
    keys: [`Digit${value}`, `Numpad${value}`],
    touch: { place: "keypad", text: String(value) },
  };
}

function cursor(pad: PadButton): Action {
  return { id: `keypad${pad}`, label: `Number pad: ${pad.toLowerCase()}`, group: "Digit", keys: [], pad };
}

/** On touch, the keypad fills in this order. An action has only two keys, so clearing takes three. */
export const actions: readonly Action[] = [
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit),
  {
    id: "clear",
    label: "Clear",
    keys: ["Backspace", "NumpadAdd"],
    pad: "B",
    touch: { place: "keypad", icon: "erase" },
  },
  digit(0),
  {
    id: "shoot",
    label: "Shoot",
    button: Button.shoot,
    keys: ["Space", "NumpadEnter"],
    pad: "RT",
    touch: { place: "trigger", icon: "send" },
  },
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
  ...(["Left", "Up", "Down", "Right"] as const).map(cursor),
  { id: "keypadPress", label: "Type it", keys: [], pad: "A" },
  { id: "character", label: "Next character", keys: ["KeyC"], pad: "Y", prompted: true },
  { id: "again", label: "Play again", button: Button.again, keys: ["KeyR"], pad: "X", prompted: true },
];

export const commands: readonly MenuCommand[] = [
  { command: "finish", label: "End the round now", value: 0 },
  { command: "hold", label: "Keep the results up", value: 0 },
  { command: "next", label: "Start the next round", value: 0 },
];

export const optionLabels = {
  operations: "Operations",
  smallest: "Smallest number",
  largest: "Largest number",
  tables: "Times tables up to",
  minutes: "Minutes in a round",
};

const syllabuses =
  games.find(({ name }) => name === "sums")?.options.find(({ name }) => name === "operations")?.choices ?? [];
const inSigns = (words: string) =>
  words
    .replace("all three", "+ − ×")
    .replace("addition", "+")
    .replace("subtraction", "−")
    .replace("multiplication", "×")
    .replace(" and", "");

export const optionValues = { operations: syllabuses.map(inSigns), smallest: ["0"], minutes: ["No end"] };

const usualNumbers = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20, 25, 30, 40, 50, 75, 99, 100, 200, 500, 999];

export const optionStops = { smallest: usualNumbers, largest: usualNumbers, tables: usualNumbers };

export const statistics: readonly Statistic[] = [
  count("Right answers", "right"),
  count("Wrong answers", "wrong"),
  { label: "Accuracy", format: ({ right = 0, wrong = 0 }) => percent(right, right + wrong) },
  count("Most right in a row", "bestStreak"),
  count("Joy won", "won"),
  count("Players put out", "outs"),
  count("Times out", "falls"),
];
