import type { InputTargets } from "./router";
import { SpikeFilter } from "./spikes";
import { type Response, Stick } from "./stick";

/** At a sensitivity of 1. */
const radiansPerPixel = 0.0022;
/** The free mouse as a stick, whose full travel is half of the picture's shorter side. */
const asStick: Response = { deadZone: 0.06, fullAt: 0.8, curve: 1.2 };
/** A touchpad sends a stream of wheel events for one swipe, which counts once. */
const wheelRestMs = 90;

export const mouseControl = ({ button }: MouseEvent) => `Mouse${button}`;
export const wheelControl = ({ deltaY }: WheelEvent) => (deltaY < 0 ? "WheelUp" : "WheelDown");

/** A gamepad plays without the lock, but a mouse beside it must take the lock first. */
function steers({ focus, router }: InputTargets): boolean {
  if (router.diversion) return false;
  return router.live && (focus.pointer.state.value.locked || (focus.device === "keyboard" && focus.engaged));
}

/** Reads the mouse over `surface`, while the game has it. */
export function readMouse(surface: HTMLElement, targets: InputTargets, signal: AbortSignal): void {
  readMotion(surface, targets, signal);
  readButtons(surface, targets, signal);
  readWheel(surface, targets, signal);
}

function readMotion(surface: HTMLElement, targets: InputTargets, signal: AbortSignal): void {
  const { focus, intent, options } = targets;
  const spikes = new SpikeFilter();
  const stick = new Stick();
  const look = ({ movementX, movementY }: MouseEvent) => {
    spikes.take(movementX, movementY, intent.aim.frameSeconds);
    const { sensitivity, invertLook } = options.value;
    const scale = radiansPerPixel * sensitivity;
    if (spikes.dx !== 0 || spikes.dy !== 0) focus.use("keyboard");
    intent.aim.turn(-spikes.dx * scale, (invertLook ? spikes.dy : -spikes.dy) * scale);
  };
  const lean = ({ clientX, clientY }: MouseEvent) => {
    const { x, y, width, height } = surface.getBoundingClientRect();
    const reach = Math.min(width, height) / 2;
    stick.read((clientX - x - width / 2) / reach, (clientY - y - height / 2) / reach, asStick);
    intent.push(stick.x, options.value.invertLook ? stick.y : -stick.y);
  };
  const move = (event: MouseEvent) => {
    if (!steers(targets)) return;
    if (intent.aim.steering === "aim") look(event);
    else if (intent.aim.steering === "stick") lean(event);
  };
  surface.addEventListener("mousemove", move, { signal });
  const leave = () => {
    if (steers(targets)) intent.push(0, 0);
  };
  surface.addEventListener("mouseleave", leave, { signal });
  focus.pointer.state.watch(() => spikes.locked());
}

function readButtons(surface: HTMLElement, targets: InputTargets, signal: AbortSignal): void {
  const { focus, router } = targets;
  const down = (event: MouseEvent) => {
    const onButton = event.target instanceof Element && event.target.closest("button");
    if (steers(targets) && !onButton) router.press(mouseControl(event));
    // A locked pointer's click must not take the caret from the chat box.
    if (focus.pointer.state.value.locked) event.preventDefault();
  };
  const suppress = (event: MouseEvent) => {
    if (steers(targets)) event.preventDefault();
  };
  surface.addEventListener("mousedown", down, { signal });
  // A free mouse may be let go anywhere.
  window.addEventListener("mouseup", (event) => router.release(mouseControl(event)), { signal, capture: true });
  // The side buttons would otherwise go back a page.
  surface.addEventListener("mouseup", suppress, { signal });
  surface.addEventListener("contextmenu", suppress, { signal });
}

function readWheel(surface: HTMLElement, targets: InputTargets, signal: AbortSignal): void {
  let turnedAt = Number.NEGATIVE_INFINITY;
  const turn = (event: WheelEvent) => {
    const scrolls = event.target instanceof Element && event.target.closest("[data-scrolls]");
    if (!steers(targets) || event.deltaY === 0 || scrolls) return;
    event.preventDefault();
    const rested = event.timeStamp - turnedAt >= wheelRestMs;
    turnedAt = event.timeStamp;
    if (!rested) return;
    targets.router.press(wheelControl(event));
    targets.router.release(wheelControl(event));
  };
  surface.addEventListener("wheel", turn, { signal, passive: false });
}
