import { element, replayable } from "./readouts";

/** Stays opaque for the share `hold` of the time, and then fades. */
export const fadeOut = (hold: number): Keyframe[] => [{ opacity: 1 }, { opacity: 1, offset: hold }, { opacity: 0 }];

/** An element that shows for a moment. */
export class Notice {
  readonly element: HTMLElement;
  private readonly replay: () => void;

  constructor(parent: HTMLElement, className: string, keyframes: Keyframe[], seconds: number) {
    this.element = element(parent, className);
    this.replay = replayable(this.element, keyframes, seconds);
  }

  say(words: string, variant = ""): void {
    this.element.textContent = words;
    this.show(variant);
  }

  show(variant = ""): void {
    this.element.dataset.variant = variant;
    this.replay();
  }
}
