import type { Focus } from "./focus";
import type { Keymap } from "./keymap";
import type { InputRouter } from "./router";

export interface KeyboardTargets {
  focus: Focus;
  keymap: Keymap;
  router: InputRouter;
}

/** The keys that work a focused button, or leave it. */
const buttonKeys = ["Tab", "Enter", "NumpadEnter", "Space"];

/** Ctrl and Alt make the browser's shortcuts, unless the player has bound them. */
function isShortcut({ ctrlKey, altKey, metaKey }: KeyboardEvent, keymap: Keymap): boolean {
  const free = (key: string) => keymap.actionsOf(`${key}Left`).length + keymap.actionsOf(`${key}Right`).length === 0;
  return metaKey || (ctrlKey && free("Control")) || (altKey && free("Alt"));
}

/** Reads keys by position, and only while the focus is inside `element`. */
export function readKeyboard(element: HTMLElement, targets: KeyboardTargets, signal: AbortSignal): void {
  const { focus, keymap, router } = targets;
  /** The keys that are down and that the game took. Their repeats are kept from the browser too. */
  const taken = new Set<string>();

  const press = (event: KeyboardEvent, target: EventTarget | undefined): boolean => {
    const { code, repeat } = event;
    if (repeat) return router.live && taken.has(code);
    const leaves = focus.mode === "menu" && !(target instanceof HTMLInputElement) && router.does(code, "menu");
    if (code === "Escape") focus.escape();
    else if (leaves && !buttonKeys.includes(code)) focus.resume();
    else if (target instanceof HTMLButtonElement && buttonKeys.includes(code)) return false;
    else if (code === "Tab" && focus.state.value.card) return false;
    else return router.press(code);
    return true;
  };
  const down = (event: KeyboardEvent) => {
    const [target] = event.composedPath();
    keymap.names.learn(event);
    // A phone's own keyboard types into fields, and is no reason to put the touch controls away.
    const onGlass = event.code === "" || (target instanceof HTMLInputElement && focus.device === "touch");
    if (!onGlass) focus.use("keyboard");
    // A key that the chat box has used may already have handed the focus back to the game.
    if (event.defaultPrevented || event.isComposing || !router.playing) return;
    // macOS reports no release for a key that is let go under Command.
    if (event.metaKey) for (const code of taken) up({ code });
    if (isShortcut(event, keymap)) return;
    const used = press(event, target);
    if (!used) return;
    taken.add(event.code);
    event.preventDefault();
  };
  const up = ({ code }: { code: string }) => {
    taken.delete(code);
    router.release(code);
  };
  element.addEventListener("keydown", down, { signal });
  element.addEventListener("keyup", up, { signal });
}
