/** Parts of a HUD that touch the page only when what they show changes. */

/** Adds an element. Text is only ever set as text. */
export function element(parent: Element, className: string, text = ""): HTMLElement {
  const made = parent.ownerDocument.createElement("div");
  made.className = className;
  made.textContent = text;
  return parent.appendChild(made);
}

/** Names an element for tests and scripts. */
export function testId(target: HTMLElement, id: string): HTMLElement {
  target.dataset.testid = id;
  return target;
}

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

/** `0xrrggbb` as `#rrggbb`. */
export const cssColor = (color: number) => `#${color.toString(16).padStart(6, "0")}`;

/** Whole seconds as `m:ss`. */
export const formatClock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Brings a part of the HUD up to date. It is called in every frame. */
export type Update = () => void;

/** Runs some updates in turn. Until the engine has fully optimised it, `for…of` allocates at each step. */
export function updateAll(updates: readonly Update[]): void {
  for (let n = 0; n < updates.length; n++) updates[n]?.();
}

/** Shows a value. It may be called in every frame. */
export type Readout<T> = (value: T) => void;

export function onChange<T>(show: Readout<T>): Readout<T> {
  let shown: T | undefined;
  return (value) => {
    if (value === shown) return;
    shown = value;
    show(value);
  };
}

export function text<T>(target: HTMLElement, format: (value: T) => string = String): Readout<T> {
  return onChange((value) => {
    target.textContent = format(value);
  });
}

export function flag(target: HTMLElement, className: string): Readout<boolean> {
  return onChange((on) => target.classList.toggle(className, on));
}

/** Sets `--share`, from 0 to 1, in steps too fine to see. */
export function gauge(target: HTMLElement): Readout<number> {
  const steps = 120;
  const show = onChange((step: number) => target.style.setProperty("--share", String(step / steps)));
  return (share) => show(Math.round(Math.min(1, Math.max(0, share)) * steps));
}

/** An animation that is made once and replayed. */
export function replayable(
  target: HTMLElement,
  keyframes: Keyframe[],
  seconds: number,
  ended?: () => void,
): () => void {
  const animation = new Animation(new KeyframeEffect(target, keyframes, seconds * 1000));
  animation.onfinish = ended ?? null;
  return () => {
    animation.currentTime = 0;
    animation.play();
  };
}
