import type { Action } from "../../../sdk/game";
import { type Control, listControls } from "../../../sdk/input/control-list";
import { Key } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { TouchFace } from "../../../sdk/ui/touch-face";
import { usePage } from "../page";

/** A control's keys, buttons or gesture on the device in use. A long group shows its first and its last. */
export function Binding({ control: { actions, gesture } }: { control: Control }) {
  const { device } = useStore(usePage().focus.state);
  const touch = device === "touch";
  const show = (action: Action) =>
    touch ? <TouchFace key={action.id} touch={action.touch} /> : <Key key={action.id} action={action.id} />;
  const all = actions.map(show);
  return (
    <>
      {all.length > 4 ? [all[0], "–", all.at(-1)] : all}
      {gesture && (touch ? <span class="gesture">{gesture}</span> : <kbd>{gesture}</kbd>)}
    </>
  );
}

/** Every control of the device in use. */
export function ControlList() {
  const { focus, intent } = usePage();
  const controls = listControls(useStore(intent.keymap.state), useStore(focus.state).device);
  return (
    <dl class="control-list" data-testid="controls">
      {controls.map((control) => (
        <div key={control.id} data-control={control.label}>
          <dt>{control.label}</dt>
          <dd>
            <Binding control={control} />
            {control.actions[0]?.doubleTap && <span class="gesture">or a direction twice</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
