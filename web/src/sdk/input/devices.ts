import type { Options } from "../store/options";
import { PadLayouts } from "../store/pad-layouts";
import { getLocalStorage } from "../store/saved";
import type { Store } from "../store/store";
import { guardComposition } from "./composition";
import { Gamepads } from "./gamepad";
import { guardGestures } from "./gesture-guard";
import type { KeyboardMap } from "./key-names";
import { readKeyboard } from "./keyboard";
import { mouseControl, readMouse } from "./mouse";
import { PadMenus } from "./pad-menus";
import { InputRouter, type InputRouterParts } from "./router";

export interface DeviceParts extends InputRouterParts {
  options: Store<Options>;
  /** Called on each user gesture, which is when a browser lets audio start. */
  gesture(): void;
  /** Called for each new press in play, of any key or button, bound or not. A finger is the control `Touch`. */
  anyPress(control: string): void;
}

export interface Devices {
  router: InputRouter;
  pads: Gamepads;
}

/** Starts reading the keyboard, the mouse and gamepads for one mount. Touch is read while its controls are shown. */
export function readDevices(root: ShadowRoot, parts: DeviceParts, signal: AbortSignal): Devices {
  const element = root.host as HTMLElement;
  const { keymap } = parts.intent;
  const router = new InputRouter(parts);
  guardGestures(root, signal);
  guardComposition(root, signal);
  readKeyboard(element, { ...parts, keymap, router }, signal);
  readMouse(parts.focus.surface, { ...parts, router }, signal);
  const layouts = new PadLayouts(getLocalStorage);
  const anyPress = (control: string) => router.live && parts.anyPress(control);
  const pressed = (control: string) => {
    parts.gesture();
    anyPress(control);
  };
  const pads = new Gamepads({ ...parts, router, layouts, menus: new PadMenus(root), pressed }, signal);
  const first = { signal, capture: true };
  element.addEventListener("keydown", ({ repeat, code }) => repeat || anyPress(code), first);
  element.addEventListener("mousedown", (event) => anyPress(mouseControl(event)), first);
  element.addEventListener("pointerdown", ({ pointerType }) => pointerType === "mouse" || anyPress("Touch"), first);

  // Safari counts the end of a touch, and not its start.
  for (const gesture of ["pointerdown", "touchend", "keydown"]) {
    element.addEventListener(gesture, parts.gesture, first);
  }
  // Nothing announces a change of layout, which is usually made in another window.
  const askLayout = () => void keymap.names.ask((navigator as { keyboard?: KeyboardMap }).keyboard);
  window.addEventListener("focus", askLayout, { signal });
  askLayout();
  return { router, pads };
}
