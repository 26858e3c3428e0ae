/** The root of a first-person HUD, and what shows on it for a moment: hit markers, damage, toasts and banners. */

import type { ViewContext, ViewInput } from "../../game";
import type { Hud } from "../../hud/hud";
import { fadeOut, Notice } from "../../notice";
import { element, flag, onChange, replayable, type Update, updateAll } from "../../readouts";
import type { FrameReader } from "../../render/frame-reader";
import type { SignalColors } from "../../render/signal-colors";

const wedges = 4;

/** What a panel of the HUD is built from. A panel adds its plates to `hud`, and returns its `Update`. */
export interface PanelContext<Reading> {
  hud: Hud;
  reading: Reading;
  input: ViewInput | undefined;
}

/** What the HUD shows and hides its panels by. */
interface PlayerState extends FrameReader {
  /** False while the player only watches. */
  readonly playing: boolean;
  readonly down: boolean;
  /** True while the result of the match shows. */
  readonly over?: boolean;
}

export class ShooterHud<Reading extends PlayerState, Wash extends string = never> {
  private readonly washes = new Map<string, () => void>();
  private readonly hitMarker: Notice;
  private readonly toasts: Notice;
  private readonly banners: Notice;
  private readonly wedges: Notice[];
  private nextWedge = 0;
  private readonly updates: Update[] = [];
  private readonly recolor = onChange((signalColors: SignalColors) => {
    for (const [name, color] of Object.entries(signalColors))
      this.context.hud.root.style.setProperty(`--${name}`, color.getStyle());
  });

  /** Each of `washes` is a tint that can flash over the picture, styled by the class `hud-wash-NAME`. */
  constructor(
    protected readonly context: ViewContext,
    protected readonly reading: Reading,
    washes: readonly Wash[] = [],
  ) {
    const { hud } = context;
    const { root, picture } = hud;
    root.classList.add("hud-game");
    for (const name of ["hurt", ...washes]) {
      this.washes.set(name, replayable(element(picture, `hud-wash hud-wash-${name}`), fadeOut(0.1), 0.55));
    }
    element(picture, "hud-down");
    this.hitMarker = new Notice(element(picture, "hud-hit"), fadeOut(0.45), 0.28);
    this.wedges = Array.from({ length: wedges }, () => new Notice(element(picture, "hud-wedge"), fadeOut(0.3), 1.5));
    this.toasts = new Notice(hud.add("below", "hud-toast"), fadeOut(0.75), 1.6);
    this.banners = new Notice(
      hud.add("above", "hud-banner"),
      [{ opacity: 0 }, { opacity: 1, offset: 0.06 }, ...fadeOut(0.85).slice(1)],
      2.6,
    );
    const [watching, down] = [flag(root, "hud-watching"), flag(root, "hud-is-down")];
    this.updates.push(() => {
      this.recolor(reading.signalColors);
      watching(!reading.playing);
      down(reading.down);
      hud.setMode(reading.over ? "screen" : reading.playing && !reading.down ? "playing" : "waiting");
    });
  }

  /** Adds panels, each after those before it. They get `extras` beside the usual context. */
  addPanels<Extras>(panels: readonly ((context: PanelContext<Reading> & Extras) => Update)[], extras: Extras): void {
    const context = { hud: this.context.hud, reading: this.reading, input: this.context.input, ...extras };
    this.updates.push(...panels.map((panel) => panel(context)));
  }

  /** Call it in every frame. It touches the page only where a value has changed. */
  update(): void {
    updateAll(this.updates);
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
    this.toasts.say(words);
  }

  banner(title: string, detail: string): void {
    if (!this.reading.live) return;
    this.banners.element.replaceChildren();
    element(this.banners.element, "hud-title", title);
    element(this.banners.element, "hud-detail", detail);
    this.banners.show();
  }
}
