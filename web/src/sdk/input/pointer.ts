import { Store } from "../store/store";

/** The pointer lock on one element. A refusal leaves `locked` false, and the page then asks for a click. */
export class Pointer {
  readonly state = new Store({ locked: false });
  /** Safari on a phone or a tablet has no pointer lock. */
  readonly possible = "requestPointerLock" in Element.prototype;
  private wanted = false;

  constructor(
    private readonly surface: HTMLElement,
    private readonly root: ShadowRoot,
    signal: AbortSignal,
  ) {
    document.addEventListener("pointerlockchange", () => this.changed(), { signal });
  }

  /** Call it from a click or a key press. */
  async lock(): Promise<void> {
    this.wanted = true;
    if (this.state.value.locked) return;
    try {
      // Raw movement is free of the system's acceleration, but not every system offers it.
      await this.surface.requestPointerLock({ unadjustedMovement: true });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "NotSupportedError")) return;
      await Promise.resolve(this.surface.requestPointerLock()).catch(() => undefined);
    }
  }

  unlock(): void {
    this.wanted = false;
    if (this.state.value.locked) document.exitPointerLock();
  }

  private changed(): void {
    const locked = this.root.pointerLockElement === this.surface;
    if (locked === this.state.value.locked) return;
    this.state.update({ locked });
    // A lock can be granted after the need for it has passed.
    if (locked && !this.wanted) this.unlock();
  }
}
