/** The root of a first-person HUD, and what shows on it for a moment: hit markers, damage, toasts and banners. */

import { element, onChange, replayable } from "../../readouts";
import type { Meanings } from "../../render/meanings";

const wedges = 4;
export const fadeOut = (hold: number): Keyframe[] => [{ opacity: 1 }, { opacity: 1, offset: hold }, { opacity: 0 }];

export class Notices<Wash extends string = never> {
  readonly root: HTMLElement;
  private readonly washes = new Map<string, () => void>();
  private readonly hitMarker: Notice;
  private readonly toasts: Notice;
  private readonly banners: Notice;
  private readonly wedges: Notice[];
  private nextWedge = 0;
  /** Gives the style sheet the colours that carry meaning. It may be called in every frame. */
  readonly recolor = onChange((meanings: Meanings) => {
    for (const [name, color] of Object.entries(meanings)) this.root.style.setProperty(`--${name}`, color.getStyle());
  });

  /** A HUD with no parent is kept up but never seen, as behind the front page. */
  constructor(parent: HTMLElement | undefined, washes: readonly Wash[] = []) {
    this.root = element(parent ?? document.createElement("div"), "hud-game");
    for (const name of ["hurt", ...washes]) {
      this.washes.set(name, replayable(element(this.root, `hud-wash hud-wash-${name}`), fadeOut(0.1), 0.55));
    }
    const { root } = this;
    this.hitMarker = new Notice(root, "hud-hit", fadeOut(0.45), 0.28);
    this.wedges = Array.from({ length: wedges }, () => new Notice(root, "hud-wedge", fadeOut(0.3), 1.5));
    this.toasts = new Notice(root, "hud-toast", fadeOut(0.75), 1.6);
    this.banners = new Notice(
      root,
      "hud-banner",
      [{ opacity: 0 }, { opacity: 1, offset: 0.06 }, ...fadeOut(0.85).slice(1)],
      2.6,
    );
  }

  markHit(outcome: "hit" | "head" | "lethal" | "blocked"): void {
    this.hitMarker.show(outcome);
  }

  /** The wedge stays where the round came from at that moment. `bearing` grows to the left of the view. */
  markHurt(bearing: number, blocked: boolean): void {
    const wedge = this.wedges[this.nextWedge++ % wedges];
    wedge?.element.style.setProperty("rotate", `${-bearing}rad`);
    wedge?.show(blocked ? "blocked" : "hit");
    if (!blocked) this.wash("hurt");
  }

  wash(name: "hurt" | Wash): void {
    this.washes.get(name)?.();
  }

  toast(words: string): void {
    this.toasts.element.textContent = words;
    this.toasts.show();
  }

  banner(title: string, detail: string): void {
    this.banners.element.replaceChildren();
    element(this.banners.element, "hud-title", title);
    element(this.banners.element, "hud-detail", detail);
    this.banners.show();
  }

  dispose(): void {
    this.root.remove();
  }
}

/** An element that shows for a moment. */
export class Notice {
  readonly element: HTMLElement;
  private readonly replay: () => void;

  constructor(parent: HTMLElement, className: string, keyframes: Keyframe[], seconds: number) {
    this.element = element(parent, className);
    this.replay = replayable(this.element, keyframes, seconds);
  }

  show(variant = ""): void {
    this.element.dataset.variant = variant;
    this.replay();
  }
}
