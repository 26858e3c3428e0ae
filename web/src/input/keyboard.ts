import { pageAction } from "./bindings";
import type { Focus } from "./focus";
import type { Intent } from "./intent";

export interface KeyboardTargets {
  focus: Focus;
  intent: Intent;
  /** `press` reports whether the net lab took the key. */
  lab: { toggle(name: "open"): void; press(code: string): boolean };
  /** Until a match is on screen, every key is the browser's. */
  playing(): boolean;
}

/** Reports whether the key was used, and so must not reach the browser. */
function press({ code, repeat }: KeyboardEvent, { focus, intent, lab }: KeyboardTargets): boolean {
  const action = pageAction(code);
  if (action === "menu" && !repeat) focus.escape();
  if (focus.mode !== "play") return false;
  if (action === "chat" && !repeat) focus.enter("chat");
  if (action === "scoreboard" && !repeat) focus.state.update({ scoreboard: true });
  if (action === "lab" && !repeat) lab.toggle("open");
  return action !== undefined || lab.press(code) || intent.press(code);
}

/** Reads keys by position, and only while the focus is inside `element`. */
export function readKeyboard(element: HTMLElement, targets: KeyboardTargets, signal: AbortSignal): void {
  const { focus, intent } = targets;
  const down = (event: KeyboardEvent) => {
    // A key that the chat box has used may already have handed the focus back to the game.
    if (event.defaultPrevented || event.isComposing || !targets.playing()) return;
    // macOS reports no release for a key that is let go under Command.
    if (event.metaKey) intent.releaseAll();
    else if (!event.ctrlKey && !event.altKey && press(event, targets)) event.preventDefault();
  };
  const up = ({ code }: KeyboardEvent) => {
    intent.release(code);
    if (pageAction(code) === "scoreboard") focus.state.update({ scoreboard: false });
  };
  element.addEventListener("keydown", down, { signal });
  element.addEventListener("keyup", up, { signal });
  element.addEventListener("focusout", () => focus.blurred(), { signal });
  window.addEventListener("blur", () => focus.blurred(), { signal });
  document.addEventListener("visibilitychange", () => focus.blurred(), { signal });
}
