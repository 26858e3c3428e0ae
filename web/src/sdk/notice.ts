import { replayable } from "./readouts";

/** Stays opaque for the share `hold` of the time, and then fades. */
export const fadeOut = (hold: number): Keyframe[] => [{ opacity: 1 }, { opacity: 1, offset: hold }, { opacity: 0 }];

/** An element that shows for a moment, and otherwise takes no space. In a region of the HUD, it ignores a replay. */
export class Notice {
  private readonly replay: () => void;

  constructor(
    readonly element: HTMLElement,
    keyframes: Keyframe[],
    seconds: number,
  ) {
    const hide = () => element.classList.add("hud-absent");
    this.replay = replayable(element, keyframes, seconds, hide);
    hide();
  }

  say(words: string, variant = ""): void {
    if (this.deaf) return;
    this.element.textContent = words;
    this.show(variant);
  }

  show(variant = ""): void {
    if (this.deaf) return;
    this.element.dataset.variant = variant;
    this.element.classList.remove("hud-absent");
    this.replay();
  }

  private get deaf(): boolean {
    return this.element.closest("[data-view] .hud-region") !== null;
  }
}
