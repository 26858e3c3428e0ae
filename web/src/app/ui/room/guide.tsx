import type { ComponentChildren } from "preact";
import type { Action, Steering, TouchControl } from "../../../sdk/game";
import type { Bound } from "../../../sdk/input/keymap";
import { Key } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import { TouchFace } from "../../../sdk/ui/touch-face";
import { usePage } from "../page";

type Row = readonly [label: string, control: ComponentChildren];

const lookLabels: Readonly<Record<Steering, string>> = { aim: "Look", turn: "Turn", stick: "" };
const moveLabel = (steering: Steering) => (steering === "stick" ? "Steer" : "Move");
const named = (name: string) => <kbd>{name}</kbd>;
const keyOf = ({ id }: Action) => <Key key={id} action={id} />;

/** One row for each action or group. A long group shows its first and its last. */
function keyRows(actions: readonly Action[]): Row[] {
  const labelOf = ({ group, label }: Action) => group ?? label;
  return Array.from(new Set(actions.map(labelOf)), (label) => {
    const keys = actions.filter((action) => labelOf(action) === label).map(keyOf);
    return [label, keys.length > 4 ? [keys[0], "–", keys.at(-1)] : keys];
  });
}

/** The net lab is for the curious, who find it in the menu. */
const everyday = ({ game, page }: Bound) => [...game, ...page.filter(({ id }) => id !== "lab")];

function keyboardRows(bound: Bound): Row[] {
  const { steering } = bound;
  const keyed = (actions: readonly Action[]) => actions.filter(({ keys }) => keys.length > 0);
  const keysOf = (actions: readonly Action[]) => keyed(actions).map(keyOf);
  const turning = bound.moving.filter(({ id }) => id.startsWith("turn"));
  const walking = bound.moving.filter(({ id }) => !/^(turn|look)/.test(id));
  return [
    [moveLabel(steering), steering === "stick" ? [...keysOf(walking), named("Mouse")] : keysOf(walking)],
    [lookLabels[steering], steering === "turn" ? keysOf(turning) : named("Mouse")],
    ...keyRows(keyed(everyday(bound))),
  ];
}

function gamepadRows(bound: Bound): Row[] {
  return [
    [moveLabel(bound.steering), named("Left stick")],
    [lookLabels[bound.steering], named("Right stick")],
    ...keyRows(everyday(bound).filter(({ pad }) => pad)),
  ];
}

const speaksForItself = (touch: TouchControl) => touch.place === "keypad" && "text" in touch;

function touchRows({ steering, game }: Bound): Row[] {
  const buttons = game.filter(({ touch }) => touch && touch.place !== "rim" && !speaksForItself(touch));
  return [
    [moveLabel(steering), steering === "aim" ? "Left thumb" : "Drag anywhere"],
    [lookLabels[steering], steering === "aim" ? "Drag on the right" : "Drag a little"],
    ...game.filter(({ touch }) => touch?.place === "rim").map(({ label }): Row => [label, "Push past the ring"]),
    ...buttons.map(({ id, label, touch }): Row => [label, <TouchFace key={id} touch={touch} />]),
    ["Menu", <Icon key="menu" name="menu" />],
  ];
}

const rowsFor = { keyboard: keyboardRows, gamepad: gamepadRows, touch: touchRows };

/** Every control of the device in use. A brief list leaves out those that the game prompts for. */
export function ControlList({ brief }: { brief?: boolean }) {
  const { focus, intent } = usePage();
  const { device } = useStore(focus.state);
  const all = useStore(intent.keymap.state);
  const bound = { ...all, game: all.game.filter(({ prompted }) => !(brief && prompted)) };
  const tapped = bound.game
    .filter(({ doubleTap }) => doubleTap)
    .map(({ label }): Row => [label, "Tap a direction twice"]);
  const rows = [...rowsFor[device](bound), ...tapped].filter(([label]) => label !== "");
  return (
    <dl class="control-list" data-testid="controls">
      {rows.map(([label, control], at) => (
        <div key={at} data-control={label} class={typeof control === "string" ? "worded" : undefined}>
          <dt>{label}</dt>
          <dd>{control}</dd>
        </div>
      ))}
    </dl>
  );
}
