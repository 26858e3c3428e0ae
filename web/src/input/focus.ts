import { Store } from "../store/store";
import type { Intent } from "./intent";
import type { Pointer } from "./pointer";

export type Mode = "play" | "chat" | "menu";

/** Some browsers report the Escape that ends a pointer lock as a key press too. */
const echoMs = 250;

/** Who has the keys and the mouse: the game, the chat box or the menu. */
export class Focus {
  readonly state = new Store<{ mode: Mode; scoreboard: boolean }>({ mode: "play", scoreboard: false });
  private unlockedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly surface: HTMLElement,
    readonly pointer: Pointer,
    private readonly intent: Intent,
    signal: AbortSignal,
  ) {
    const unwatch = pointer.state.watch(({ locked }) => {
      if (!locked) this.unlocked();
    });
    signal.addEventListener("abort", unwatch);
  }

  get mode(): Mode {
    return this.state.value.mode;
  }

  enter(mode: Mode): void {
    this.intent.releaseAll();
    this.state.update({ mode, scoreboard: false });
    if (mode === "menu") this.pointer.unlock();
    if (mode === "play") this.surface.focus({ preventScroll: true });
  }

  /** Returns to the game and takes the mouse. */
  resume(): void {
    this.enter("play");
    void this.pointer.lock();
  }

  escape(): void {
    if (performance.now() - this.unlockedAt < echoMs) return;
    // Browsers grant no lock on Escape, so leaving the menu this way ends at the prompt to click.
    this.enter(this.mode === "play" ? "menu" : "play");
  }

  /** The window or the element has lost the keyboard, and will not hear the keys come up. */
  blurred(): void {
    this.intent.releaseAll();
    this.state.update({ scoreboard: false });
  }

  private unlocked(): void {
    if (this.mode === "menu") return;
    this.unlockedAt = performance.now();
    this.enter(this.mode === "chat" ? "play" : "menu");
  }
}
