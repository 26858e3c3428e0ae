/** The controls of a game on one device, each once, in the order in which a newcomer needs them. */
import type { Action, Device, Steering } from "../game";
import type { Bound } from "./keymap";

/** One line of the menu's list, and one tip. */
export interface Control {
  /** What it is remembered by, once learnt. */
  id: string;
  label: string;
  kind: "move" | "look" | "game" | "page";
  /** The actions whose keys or buttons it shows. */
  actions: readonly Action[];
  /** What to move or do, where that is no key or button. */
  gesture?: string;
}

type Gestures = Partial<Record<Device, string>>;

const moves: Readonly<Record<Steering, Gestures>> = {
  aim: { gamepad: "Left stick", touch: "Left thumb" },
  turn: { gamepad: "Left stick", touch: "Drag anywhere" },
  stick: { keyboard: "Mouse", gamepad: "Left stick", touch: "Drag anywhere" },
  walk: { gamepad: "Left stick", touch: "Drag anywhere" },
};

const looks: Readonly<Record<Steering, Gestures>> = {
  aim: { keyboard: "Mouse", gamepad: "Right stick", touch: "Drag on the right" },
  turn: { gamepad: "Right stick", touch: "Drag a little" },
  stick: {},
  walk: {},
};

const isOn: Readonly<Record<Device, (action: Action) => boolean>> = {
  keyboard: ({ keys }) => keys.length > 0,
  gamepad: ({ pad }) => pad !== undefined,
  touch: ({ touch }) => touch !== undefined,
};

function steeringControls({ steering, moving }: Bound, device: Device): Control[] {
  const keyed = device === "keyboard" ? moving.filter(isOn.keyboard) : [];
  const turns = ({ id }: Action) => /^(turn|look)/.test(id);
  const move: Control = {
    id: `${steering}.move`,
    label: steering === "stick" ? "Steer" : "Move",
    kind: "move",
    actions: keyed.filter((action) => !turns(action)),
    gesture: moves[steering][device],
  };
  const look: Control = {
    id: `${steering}.look`,
    label: steering === "turn" ? "Turn" : "Look",
    kind: "look",
    actions: keyed.filter(turns),
    gesture: looks[steering][device],
  };
  return steering === "stick" || steering === "walk" ? [move] : [move, look];
}

/** One for each action or group. */
function actionControls(all: readonly Action[], kind: Control["kind"], device: Device): Control[] {
  const labelOf = ({ group, label }: Action) => group ?? label;
  const here = all.filter(isOn[device]);
  return here
    .filter((action, at) => here.findIndex((other) => labelOf(other) === labelOf(action)) === at)
    .map((first) => ({
      id: first.id,
      label: labelOf(first),
      kind,
      actions: here.filter((action) => labelOf(action) === labelOf(first)),
      gesture: device === "touch" && first.touch?.place === "rim" ? "Push past the ring" : undefined,
    }));
}

export function listControls(bound: Bound, device: Device): Control[] {
  // The net lab is for the curious, who find it in the menu.
  const page = bound.page.filter(({ id }) => id !== "lab");
  return [
    ...steeringControls(bound, device),
    ...actionControls(bound.game, "game", device),
    ...actionControls(page, "page", device),
  ];
}
