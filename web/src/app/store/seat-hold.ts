import { newToken } from "../../net/token";
import { fieldsOf, type GetStorage, Saved } from "../../sdk/store/saved";
import { Broadcast } from "../../tabhost/broadcast";

/** A tab that is building a map may take this long to answer. Only the return from a crash waits for all of it. */
export const answerMs = 4000;
const maxMarks = 32;

type Message = "anyone" | "here" | "taken";

/**
 * One page's use of one seat. A mark in storage says that the seat may be in use, and an answer by broadcast tells a
 * live tab from a crashed one. Web Locks would do both, but a page on plain HTTP has none.
 */
export class SeatHold {
  private readonly id = newToken();
  private readonly saved: Saved;
  private readonly seat: string;
  private channel: Broadcast<Message> | undefined;
  /** Called when another tab has been given the seat. */
  lost = () => {};

  constructor(storage: GetStorage, code: string, token: string) {
    this.saved = new Saved(storage, "volley.held", 1);
    this.seat = `${code}/${token}`;
  }

  /** Whether another page has marked the seat. It may have crashed since. */
  get markedElsewhere(): boolean {
    return (this.marks()[this.seat] ?? this.id) !== this.id;
  }

  /** Takes the seat unless a live page has it. */
  async takeIfFree(): Promise<boolean> {
    const holder = this.marks()[this.seat];
    if (this.markedElsewhere && (await this.isAnswered())) return false;
    // Two tabs may have been waiting for the same crashed one.
    if (this.markedElsewhere && this.marks()[this.seat] !== holder) return false;
    this.take();
    return true;
  }

  take(): void {
    this.channel ??= new Broadcast(`seat/${this.seat}`, (message) => {
      if (message === "anyone") this.channel?.post("here");
      else if (message === "taken") this.lost();
    });
    this.saved.write({ marks: Object.fromEntries([...this.otherMarks(), [this.seat, this.id]].slice(-maxMarks)) });
  }

  /** Stops the seat's last tab, which might otherwise come out of an outage and take it back. */
  announce(): void {
    this.channel?.post("taken");
  }

  release(): void {
    this.channel?.close();
    this.channel = undefined;
    if (this.marks()[this.seat] === this.id) this.saved.write({ marks: Object.fromEntries(this.otherMarks()) });
  }

  private isAnswered(): Promise<boolean> {
    return new Promise((resolve) => {
      const settle = (answered: boolean) => {
        clearTimeout(timer);
        asking.close();
        resolve(answered);
      };
      const timer = setTimeout(() => settle(false), answerMs);
      const asking = new Broadcast<Message>(`seat/${this.seat}`, (message) => message === "here" && settle(true));
      asking.post("anyone");
    });
  }

  private marks() {
    return fieldsOf(this.saved.read().marks);
  }

  private otherMarks() {
    return Object.entries(this.marks()).filter(([seat]) => seat !== this.seat);
  }
}
