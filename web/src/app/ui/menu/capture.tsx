import { useLayoutEffect } from "preact/hooks";
import type { Action } from "../../../sdk/game";
import { mouseControl, wheelControl } from "../../../sdk/input/mouse";
import { useStore } from "../../../sdk/ui/hooks";
import { useAutofocus, usePage } from "../page";

/** One of an action's two keys, or its gamepad button. */
export type Place = 0 | 1 | "pad";

/** Waits for the control that the player wants in a place. It takes every key and button until then. */
export function Capture({ action, place, done }: { action: Action; place: Place; done(): void }) {
  const { intent, pads } = usePage();
  const { connected } = useStore(pads.state);
  const sheet = useAutofocus<HTMLDivElement>();
  const bindKey = (key: string) => {
    if (place === "pad") return;
    intent.keymap.bindKey(action.id, place, key);
    done();
  };
  const clear = () => {
    if (place === "pad") intent.keymap.bindPad(action.id, undefined);
    else intent.keymap.bindKey(action.id, place, undefined);
    done();
  };
  useLayoutEffect(() => {
    pads.capture = (button) => {
      if (place === "pad" && (button !== "Menu" || action.id === "menu")) intent.keymap.bindPad(action.id, button);
      done();
    };
    return () => {
      pads.capture = undefined;
    };
  });
  const press = (event: KeyboardEvent) => {
    event.preventDefault();
    if (event.repeat || event.metaKey || !/^(?!Meta|OS|Unidentified)\w/.test(event.code)) return;
    if (event.code === "Escape") done();
    else if (event.code === "Delete") clear();
    else bindKey(event.code);
  };
  // A button counts as it comes up, so that its click lands here and not on the menu beneath.
  const click = (event: PointerEvent) => {
    if (event.pointerType !== "mouse" || (event.target instanceof Element && event.target.closest("button"))) return;
    setTimeout(() => bindKey(mouseControl(event)));
  };
  const suppress = (event: Event) => event.preventDefault();
  return (
    <div
      ref={sheet}
      class="capture"
      role="dialog"
      aria-label={`Press the new ${place === "pad" ? "button" : "key"} for ${action.label}`}
      tabIndex={-1}
      data-testid="capture"
      onKeyDown={press}
      onPointerUp={click}
      onMouseUp={suppress}
      onContextMenu={suppress}
      onWheel={(event) => event.deltaY !== 0 && bindKey(wheelControl(event))}
    >
      <h2>{action.label}</h2>
      <p>
        {place !== "pad" && "Press a key or a mouse button, or turn the wheel."}
        {place === "pad" && (connected ? "Press a button on the gamepad." : "Connect a gamepad, and press a button.")}
      </p>
      <div class="buttons">
        <button type="button" class="button" onClick={clear}>
          Clear <kbd>Delete</kbd>
        </button>
        <button type="button" class="button" onClick={done}>
          Cancel <kbd>Esc</kbd>
        </button>
      </div>
    </div>
  );
}
