/** The readouts over the picture. The page is touched only when one of them changes. */
import { element, replayable } from "../../../render/readouts";
import type { Reading } from "../reading";
import { panels, type Update } from "./panels";

const wedges = 4;
const fadeOut = (hold: number): Keyframe[] => [{ opacity: 1 }, { opacity: 1, offset: hold }, { opacity: 0 }];

export class Display {
  private readonly root: HTMLElement;
  private readonly updates: Update[];
  private readonly washes = new Map<string, () => void>();
  private readonly hitMarker: Notice;
  private readonly toasts: Notice;
  private readonly banners: Notice;
  private readonly wedges: Notice[];
  private nextWedge = 0;

  /** A HUD with no parent is kept up but never seen, as behind the front page. */
  constructor(parent: HTMLElement | undefined) {
    this.root = element(parent ?? document.createElement("div"), "pb");
    for (const name of ["hurt", "healed", "warped"]) {
      this.washes.set(name, replayable(element(this.root, `pb-wash pb-wash-${name}`), fadeOut(0.1), 0.55));
    }
    const { root } = this;
    this.updates = panels.map((panel) => panel(root));
    this.hitMarker = new Notice(root, "pb-hit", fadeOut(0.45), 0.28);
    this.wedges = Array.from({ length: wedges }, () => new Notice(root, "pb-wedge", fadeOut(0.3), 1.5));
    this.toasts = new Notice(root, "pb-toast", fadeOut(0.75), 1.6);
    this.banners = new Notice(
      root,
      "pb-banner",
      [{ opacity: 0 }, { opacity: 1, offset: 0.06 }, ...fadeOut(0.85).slice(1)],
      2.6,
    );
  }

  update(reading: Reading): void {
    for (const update of this.updates) update(reading);
  }

  markHit(outcome: "hit" | "lethal" | "blocked"): void {
    this.hitMarker.show(outcome);
  }

  /** The wedge stays where the round came from at that moment. `bearing` grows to the left of the view. */
  markHurt(bearing: number, blocked: boolean): void {
    const wedge = this.wedges[this.nextWedge++ % wedges];
    wedge?.element.style.setProperty("rotate", `${-bearing}rad`);
    wedge?.show(blocked ? "blocked" : "hit");
    if (!blocked) this.wash("hurt");
  }

  wash(name: "hurt" | "healed" | "warped"): void {
    this.washes.get(name)?.();
  }

  toast(words: string): void {
    this.toasts.element.textContent = words;
    this.toasts.show();
  }

  banner(title: string, detail: string): void {
    this.banners.element.replaceChildren();
    element(this.banners.element, "pb-title", title);
    element(this.banners.element, "pb-detail", detail);
    this.banners.show();
  }

  dispose(): void {
    this.root.remove();
  }
}

/** An element that shows for a moment. */
class Notice {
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
