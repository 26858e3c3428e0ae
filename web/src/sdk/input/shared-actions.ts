/** The actions that every game has. Keys are `KeyboardEvent.code` values: positions, whatever the layout prints there. */
import { emoteAction, emoteNames, emotes } from "../emotes";
import type { Action, Steering } from "../game";
import type { PadButton } from "./pad-buttons";

const forward: Action = { id: "forward", label: "Forward", keys: ["KeyW", "ArrowUp"] };
const back: Action = { id: "back", label: "Back", keys: ["KeyS", "ArrowDown"] };
const left: Action = { id: "left", label: "Left", keys: ["KeyA", "ArrowLeft"] };
const right: Action = { id: "right", label: "Right", keys: ["KeyD", "ArrowRight"] };

export const steeringActions: Readonly<Record<Steering, readonly Action[]>> = {
  aim: [
    forward,
    left,
    back,
    right,
    { id: "lookLeft", label: "Look left", keys: [] },
    { id: "lookRight", label: "Look right", keys: [] },
    { id: "lookUp", label: "Look up", keys: [] },
    { id: "lookDown", label: "Look down", keys: [] },
  ],
  turn: [
    { ...forward, keys: ["KeyW"] },
    { ...back, keys: ["KeyS"] },
    { id: "turnLeft", label: "Turn left", keys: ["KeyA"] },
    { id: "turnRight", label: "Turn right", keys: ["KeyD"] },
    { id: "strafeLeft", label: "Strafe left", keys: ["KeyQ"] },
    { id: "strafeRight", label: "Strafe right", keys: ["KeyE"] },
  ],
  stick: [forward, left, back, right],
  walk: [forward, left, back, right],
};

export type Axis = "right" | "forward" | "yaw" | "pitch";

/** The axis that each steering action pushes, and which way. */
export const pushes: ReadonlyMap<string, readonly [Axis, 1 | -1]> = new Map([
  ["forward", ["forward", 1]],
  ["back", ["forward", -1]],
  ["left", ["right", -1]],
  ["right", ["right", 1]],
  ["strafeLeft", ["right", -1]],
  ["strafeRight", ["right", 1]],
  ["lookLeft", ["yaw", 1]],
  ["lookRight", ["yaw", -1]],
  ["turnLeft", ["yaw", 1]],
  ["turnRight", ["yaw", -1]],
  ["lookUp", ["pitch", 1]],
  ["lookDown", ["pitch", -1]],
]);

/** Escape opens the menu whatever else does, since browsers keep it for ending a pointer lock. */
export const pageActions: readonly Action[] = [
  { id: "emotes", label: "Emotes", keys: ["KeyT"], pad: "Left", touch: { place: "bar", icon: "chat" } },
  { id: "ping", label: "Ping", tip: "Ping a spot", keys: ["KeyX", "Mouse1"], pad: "Right" },
  { id: "scoreboard", label: "Scores", keys: ["Tab"], pad: "View", touch: { place: "bar", icon: "trophy" } },
  { id: "chat", label: "Chat", keys: ["Enter", "NumpadEnter"] },
  {
    id: "menu",
    label: "Menu",
    tip: "Menu and all controls",
    keys: ["Escape"],
    pad: "Menu",
    touch: { place: "bar", icon: "menu" },
  },
  { id: "lab", label: "Net lab", keys: ["KeyN"] },
];

/** Where a page's action goes when the game wants its button. */
export const sparePadButtons: readonly PadButton[] = ["LB", "RB", "LS", "RS"];

/** These work only while the emote picker is open. */
export const emoteActions: readonly Action[] = emoteNames.map((name, n) => ({
  id: emoteAction(name),
  label: emotes[name].words,
  keys: [`Digit${n + 1}`],
  pad: emotes[name].pad,
}));

/** These work only while the net lab is open. */
export const labActions: readonly Action[] = [
  { id: "prediction", label: "Prediction", keys: ["KeyP"] },
  { id: "interpolation", label: "Interpolation", keys: ["KeyI"] },
  { id: "lagCompensation", label: "Lag compensation", keys: ["KeyL"] },
  { id: "lessLag", label: "Less lag", keys: ["BracketLeft"] },
  { id: "moreLag", label: "More lag", keys: ["BracketRight"] },
  { id: "lessLoss", label: "Less loss", keys: ["Minus"] },
  { id: "moreLoss", label: "More loss", keys: ["Equal"] },
];
