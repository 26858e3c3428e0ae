/** The page's time less every pause. The client's core runs on it, so it resumes where it stopped and catches nothing up. */
export class RoomClock {
  private heldAt: number | undefined;
  private heldMs = 0;

  read(now: number): number {
    return (this.heldAt ?? now) - this.heldMs;
  }

  hold(held: boolean, now: number): void {
    this.heldMs += now - (this.heldAt ?? now);
    this.heldAt = held ? now : undefined;
  }
}
