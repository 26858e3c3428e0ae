/**
 * Keeps the screen on while that is wanted, as a gamepad, a lobby or a projector gives it no touches. Browsers offer
 * this only over HTTPS.
 */
export class WakeLock {
  private wanted = false;
  private asking = false;
  private held: WakeLockSentinel | undefined;

  constructor(signal: AbortSignal) {
    // Hiding the page releases the lock, and Safari may grant the next only for a tap.
    for (const type of ["visibilitychange", "pointerup"]) {
      document.addEventListener(type, () => void this.follow(), { signal });
    }
    signal.addEventListener("abort", () => this.want(false));
  }

  want(wanted: boolean): void {
    this.wanted = wanted;
    void this.follow();
  }

  private async follow(): Promise<void> {
    const lacking = !this.held || this.held.released;
    if (this.wanted && lacking && !this.asking && !document.hidden) {
      this.asking = true;
      // A low battery is one reason for a refusal. The screen then dims as usual.
      this.held = await navigator.wakeLock?.request("screen").catch(() => undefined);
      this.asking = false;
    }
    if (!this.wanted && this.held?.released === false) await this.held.release();
  }
}
