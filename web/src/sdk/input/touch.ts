import { touchControl } from "./keymap";
import type { InputTargets } from "./router";
import { Thumbstick } from "./thumbstick";

/** At a sensitivity of 1. A thumb has less room to go up and down, and needs less. */
const yawPerPixel = 0.0056;
const pitchPerPixel = 0.0042;
/** A thumb rolls this far as it presses a button, which must not move the aim. */
const rollPx = 6;
/** The share of the width, from the left, in which a thumb takes the stick. */
const stickSide = 0.4;

export type TouchTargets = Omit<InputTargets, "focus">;

/** What one finger does, from coming down to lifting. */
interface Finger {
  move(event: PointerEvent): void;
  lift(): void;
}

/** The elements that fingers are read on. */
export interface TouchSurface {
  /** Holds the others, and a `data-action` element for each button and prompt. */
  root: HTMLElement;
  /** Covers the picture. A finger on it steers or looks. */
  glass: HTMLElement;
  /** The stick. It rests in the middle of its parent. */
  ring: HTMLElement;
}

const buttonUnder = ({ target }: Event) =>
  target instanceof Element ? target.closest<HTMLElement>("[data-action]") : null;

/** Reads every finger. It marks what is held with `data-held`, and lets everything go when `signal` aborts. */
export function readTouch({ root, glass, ring }: TouchSurface, targets: TouchTargets, signal: AbortSignal): void {
  const fingers = new Map<number, Finger>();
  const ours = (event: Event) => event.target === glass || buttonUnder(event) !== null;
  const begin = (event: PointerEvent): Finger => {
    const button = buttonUnder(event);
    if (button) return pressButton(button, event, targets);
    const { left, top, width, height } = glass.getBoundingClientRect();
    // Held upright, a phone has room to look above the stick too.
    const onStickSide =
      event.clientX - left < width * stickSide && (width > height || event.clientY - top > height / 2);
    const steers = (onStickSide || targets.intent.aim.steering !== "aim") && !ring.hasAttribute("data-held");
    return steers ? takeStick(ring, event, targets) : dragView(event, 0, targets);
  };
  const lift = ({ pointerId }: { pointerId: number }) => {
    fingers.get(pointerId)?.lift();
    fingers.delete(pointerId);
  };
  const down = (event: PointerEvent) => {
    lift(event);
    if (event.pointerType !== "mouse" && ours(event)) fingers.set(event.pointerId, begin(event));
  };
  root.addEventListener("pointerdown", down, { signal });
  root.addEventListener("pointermove", (event) => fingers.get(event.pointerId)?.move(event), { signal });
  root.addEventListener("pointerup", lift, { signal });
  root.addEventListener("pointercancel", lift, { signal });
  // Safari zooms on a double tap and magnifies on a long press, whatever `touch-action` says.
  for (const gesture of ["touchstart", "gesturestart", "contextmenu"]) {
    root.addEventListener(gesture, (event) => ours(event) && event.preventDefault(), { signal, passive: false });
  }
  signal.addEventListener("abort", () => {
    for (const pointerId of fingers.keys()) lift({ pointerId });
  });
}

/** The view turns once the finger has gone `slackPx` from where it came down. */
function dragView(start: PointerEvent, slackPx: number, { intent, options }: TouchTargets): Finger {
  let { clientX: x, clientY: y } = start;
  let dragging = false;
  return {
    move({ clientX, clientY }) {
      dragging ||= Math.hypot(clientX - x, clientY - y) >= slackPx;
      if (!dragging) return;
      const { touchSensitivity, invertLook } = options.value;
      const up = (invertLook ? clientY - y : y - clientY) * pitchPerPixel;
      intent.aim.drag((x - clientX) * yawPerPixel * touchSensitivity, up * touchSensitivity);
      x = clientX;
      y = clientY;
    },
    lift: () => undefined,
  };
}

function pressButton(button: HTMLElement, start: PointerEvent, targets: TouchTargets): Finger {
  const control = touchControl(button.dataset.action ?? "");
  const aims = button.dataset.place === "trigger" || button.dataset.place === "thumb";
  button.toggleAttribute("data-held", true);
  targets.router.press(control);
  return {
    move: dragView(start, aims ? rollPx : Number.POSITIVE_INFINITY, targets).move,
    lift() {
      button.toggleAttribute("data-held", false);
      targets.router.release(control);
    },
  };
}

function takeStick(ring: HTMLElement, start: PointerEvent, { intent, options, router }: TouchTargets): Finger {
  const thumb = new Thumbstick(start.clientX, start.clientY, ring.offsetWidth / 2);
  const rim = intent.keymap.state.value.game.filter(({ touch }) => touch?.place === "rim");
  const holdRim = (held: boolean) => {
    if (held === ring.hasAttribute("data-rim")) return;
    ring.toggleAttribute("data-rim", held);
    for (const { id } of rim) router[held ? "press" : "release"](touchControl(id));
  };
  const move = ({ clientX, clientY }: PointerEvent) => {
    thumb.move(clientX, clientY);
    const inverted = options.value.invertLook && intent.aim.steering === "stick";
    intent.push(thumb.stick.x, inverted ? thumb.stick.y : -thumb.stick.y);
    holdRim(thumb.onRim && rim.length > 0);
    // Its place of rest changes if the player comes back to life under the thumb.
    const rest = (ring.parentElement ?? ring).getBoundingClientRect();
    ring.style.translate = `${thumb.x - rest.x - rest.width / 2}px ${thumb.y - rest.y - rest.height / 2}px`;
    ring.style.setProperty("--knob-x", String(thumb.knobX));
    ring.style.setProperty("--knob-y", String(thumb.knobY));
  };
  ring.toggleAttribute("data-held", true);
  move(start);
  return {
    move,
    lift() {
      intent.push(0, 0);
      holdRim(false);
      ring.toggleAttribute("data-held", false);
      ring.style.cssText = "";
    },
  };
}
