import type { Options } from "../store/options";
import type { Store } from "../store/store";
import type { Focus } from "./focus";
import type { Intent } from "./intent";
import { SpikeFilter } from "./spikes";

/** At a sensitivity of 1. */
const radiansPerPixel = 0.0022;

export interface MouseTargets {
  focus: Focus;
  intent: Intent;
  options: Store<Options>;
}

/** Reads the mouse while the pointer is locked to `surface`. */
export function readMouse(surface: HTMLElement, { focus, intent, options }: MouseTargets, signal: AbortSignal): void {
  const spikes = new SpikeFilter();
  const steering = () => focus.pointer.state.value.locked && focus.mode === "play";
  const move = ({ movementX, movementY }: MouseEvent) => {
    if (!steering() || !spikes.accepts(movementX, movementY)) return;
    const { sensitivity, invertLook } = options.value;
    const scale = radiansPerPixel * sensitivity;
    intent.turn(-movementX * scale, (invertLook ? movementY : -movementY) * scale);
  };
  const down = (event: MouseEvent) => {
    if (steering()) intent.press(`Mouse${event.button}`);
    // A locked pointer's click must not take the caret from the chat box.
    if (focus.pointer.state.value.locked) event.preventDefault();
  };
  const suppress = (event: MouseEvent) => {
    if (steering()) event.preventDefault();
  };
  const up = (event: MouseEvent) => {
    intent.release(`Mouse${event.button}`);
    // The side buttons would otherwise go back a page.
    suppress(event);
  };
  surface.addEventListener("mousemove", move, { signal });
  surface.addEventListener("mousedown", down, { signal });
  surface.addEventListener("mouseup", up, { signal });
  surface.addEventListener("contextmenu", suppress, { signal });
  const unwatch = focus.pointer.state.watch(() => spikes.locked());
  signal.addEventListener("abort", unwatch);
}
