import type { Device } from "../game";
import { Store } from "../store/store";
import type { Intent } from "./intent";
import type { Pointer } from "./pointer";

export type Mode = "play" | "chat" | "menu";

export interface FocusState {
  mode: Mode;
  scoreboard: boolean;
  /** A card with buttons lies over the match, so the mouse is free and the D-pad works those. */
  card: boolean;
  /** The player only watches, so the mouse is free. */
  watching: boolean;
  /** The emote picker is open. */
  emotes: boolean;
  /** The page that the menu opens at. Empty is the first. */
  page: string;
  /** What the player used last. */
  device: Device;
  /** Whether this mount, and not another part of the document, has the player's attention. */
  ours: boolean;
}

/** Some browsers report the Escape that ends a pointer lock as a key press too. */
const echoMs = 250;

/** Who has the keys, the mouse and the gamepad: the game, the chat box, the menu, or the document around them. */
export class Focus {
  readonly state: Store<FocusState>;
  private owedLock = false;
  private unlockedAt = Number.NEGATIVE_INFINITY;
  /** A page that has only just opened may not be told that it has the focus. */
  private windowFocused = window === window.top || document.hasFocus();

  /** `element` is the mount's, and holds `surface` in its shadow root. */
  constructor(
    element: Element,
    readonly surface: HTMLElement,
    readonly pointer: Pointer,
    private readonly intent: Intent,
    signal: AbortSignal,
  ) {
    const device = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
    const alone = element === document.body;
    this.state = new Store<FocusState>({
      mode: "play",
      scoreboard: false,
      card: false,
      watching: false,
      emotes: false,
      page: "",
      device,
      ours: alone,
    });
    pointer.state.watch(({ locked }) => locked || this.unlocked());
    intent.keymap.state.watch(({ steering }) => steering === "aim" || pointer.unlock());

    const within = (event: Event) => alone || event.composedPath().includes(element);
    const point = (event: PointerEvent) => {
      const mouse = event.pointerType === "mouse";
      if (within(event)) this.use(mouse ? "keyboard" : "touch");
      // A finger that lands on the mount may only be scrolling the document around it.
      if (mouse || !within(event)) this.attend(within(event));
    };
    document.addEventListener("focusin", (event) => this.attend(within(event)), { signal, capture: true });
    document.addEventListener("pointerdown", point, { signal, capture: true });
    element.addEventListener("focusout", () => this.blurred(), { signal });
    window.addEventListener("focus", () => this.followWindow(true), { signal });
    window.addEventListener("blur", () => this.followWindow(false), { signal });
    document.addEventListener("visibilitychange", () => this.blurred(), { signal });
  }

  get mode(): Mode {
    return this.state.value.mode;
  }

  get device(): Device {
    return this.state.value.device;
  }

  /** Whether this mount should read the gamepad, which, unlike the keyboard, ignores the focus. */
  get attended(): boolean {
    return this.state.value.ours && this.windowFocused && !document.hidden;
  }

  /** Whether play needs the pointer locked. */
  get needsLock(): boolean {
    return this.device === "keyboard" && this.aims;
  }

  /** Whether the player has what they need to play. If not, the page asks for a click. */
  get engaged(): boolean {
    return this.needsLock ? this.pointer.state.value.locked : this.state.value.ours;
  }

  use(device: Device): void {
    if (device === this.device) return;
    this.state.update({ device });
    if (device === "touch") this.pointer.unlock();
  }

  enter(mode: Mode, page = ""): void {
    this.intent.releaseAll();
    this.state.update({ mode, page, scoreboard: false, emotes: false });
    if (mode === "menu") this.pointer.unlock();
    if (mode === "play") this.offer(this.surface);
  }

  /** Gives an element the keyboard, unless that would take it from the document around the mount. */
  offer(element: HTMLElement): void {
    if (this.state.value.ours) element.focus({ preventScroll: true });
  }

  /** Returns to the game and takes the mouse. Call it for a click or a key press. */
  resume(): void {
    this.attend(true);
    this.enter("play");
    if (this.needsLock) void this.pointer.lock();
  }

  escape(): void {
    if (performance.now() - this.unlockedAt < echoMs) return;
    // Browsers grant no lock on Escape, so leaving the menu this way ends at the prompt to click.
    this.enter(this.mode === "play" && !this.state.value.emotes ? "menu" : "play");
  }

  showScores(scoreboard: boolean): void {
    if (scoreboard !== this.state.value.scoreboard) this.state.update({ scoreboard });
  }

  showCard(card: boolean): void {
    if (card === this.state.value.card) return;
    if (card) this.owedLock ||= this.pointer.state.value.locked;
    this.state.update({ card });
    if (card) this.pointer.unlock();
  }

  setWatching(watching: boolean): void {
    this.state.update({ watching });
    if (watching) this.pointer.unlock();
  }

  /** Takes back the lock that a card has released, which browsers allow without a click. */
  regainLock(): void {
    if (this.mode !== "play" || this.state.value.card) return;
    this.offer(this.surface);
    if (!this.owedLock || !this.needsLock || !this.attended) return;
    this.owedLock = false;
    void this.pointer.lock();
  }

  showEmotes(emotes: boolean): void {
    if (emotes !== this.state.value.emotes) this.state.update({ emotes });
  }

  private get aims(): boolean {
    const { card, watching } = this.state.value;
    return !card && !watching && this.pointer.possible && this.intent.keymap.state.value.steering === "aim";
  }

  private attend(ours: boolean): void {
    if (ours === this.state.value.ours) return;
    this.state.update({ ours });
    if (!ours) this.blurred();
  }

  private followWindow(focused: boolean): void {
    this.windowFocused = focused;
    if (!focused) this.blurred();
  }

  /** The window or the element has lost the keyboard, and will not hear the keys come up. */
  private blurred(): void {
    this.intent.releaseAll();
    this.showScores(false);
  }

  private unlocked(): void {
    if (this.mode === "menu" || this.device === "touch" || !this.aims) return;
    this.unlockedAt = performance.now();
    this.enter(this.mode === "chat" ? "play" : "menu");
  }
}
