/**
 * Keeps a gesture from acting on what it has itself just opened. A tap's click is aimed after the finger has lifted, so it
 * can land in a menu that the touch opened, or on a control that it moved. The second half of a double click or double tap lands on whatever the first
 * put there, such as "Really kick?". A held Enter presses again and again.
 */

const controls = "a, button, input, label, select, summary";
/** A tap this soon after the last, and this near it, continues the same gesture. Not every browser counts taps itself. */
const doubleTapMs = 350;
const doubleTapPx = 32;
/** A click this long after the pointer has lifted is no part of its gesture. It may be a screen reader's. */
const clickLagMs = 500;

/** A control that shifts by less than this, as one does when pressed, has not moved. */
const shiftPx = 8;

/** The screen as a press found it: what each control said and where it was, and which was under the pointer. */
interface Before {
  shown: ReadonlyMap<Element, { text: string | null; box: DOMRect }>;
  pressed?: Element | null;
}

export function guardGestures(root: ShadowRoot, signal: AbortSignal): void {
  let atFirstPress: Before = { shown: new Map() };
  let atThisPress = atFirstPress;
  let press: PointerEvent | undefined;
  let liftedAt = Number.NEGATIVE_INFINITY;

  const down = (event: PointerEvent) => {
    atThisPress = { shown: shownControls(root), pressed: controlOf(event) };
    const near =
      press !== undefined && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < doubleTapPx;
    const doubleTap = near && event.timeStamp - liftedAt < doubleTapMs;
    // A mouse's presses are counted by the system, and the count comes with `mousedown`.
    if (event.pointerType !== "mouse" && !doubleTap) atFirstPress = atThisPress;
    press = event;
    liftedAt = event.timeStamp;
  };
  const lift = (event: PointerEvent) => {
    liftedAt = event.timeStamp;
  };
  const act = (event: UIEvent) => {
    if (event.type === "mousedown" && press?.pointerType === "mouse" && event.detail < 2) atFirstPress = atThisPress;
    const byKey = event.type === "click" && event.detail === 0;
    const control = controlOf(event);
    if (!control || byKey || event.timeStamp - liftedAt > clickLagMs) return;
    if (wasThere(control, atFirstPress, atThisPress)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const holdEnter = (event: KeyboardEvent) => {
    if (event.repeat && event.key === "Enter" && controlOf(event)) event.preventDefault();
  };

  const first = { signal, capture: true, passive: false };
  const listen = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) =>
    root.addEventListener(type, listener as EventListener, first);
  listen("pointerdown", down);
  listen("pointerup", lift);
  listen("keydown", holdEnter);
  for (const type of ["touchend", "mousedown", "click"] as const) listen(type, act);
}

function wasThere(control: Element, first: Before, latest: Before): boolean {
  const then = first.shown.get(control);
  if (!then || then.text !== latest.shown.get(control)?.text) return false;
  const { x, y } = control.getBoundingClientRect();
  return control === first.pressed || Math.hypot(x - then.box.x, y - then.box.y) < shiftPx;
}

/** A label stands for the field inside it. */
function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? (target.closest("label") ?? target.closest(controls)) : null;
}

function shownControls(root: ShadowRoot): Before["shown"] {
  const shown = [...root.querySelectorAll(controls)].filter(
    (control) => control.getClientRects().length > 0 && !control.closest("[inert]"),
  );
  return new Map(
    shown.map((control) => [control, { text: control.textContent, box: control.getBoundingClientRect() }]),
  );
}
