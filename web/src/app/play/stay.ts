import { readCode } from "../../net/code";
import type { Identity, Pass } from "../../net/signalling";
import type { Seat } from "../store/known-rooms";
import type { SeatHold } from "../store/seat-hold";
import type { Seats } from "../store/seats";

export interface StayParts {
  seats: Seats;
  code: string;
  seat: Seat;
  hold: SeatHold;
  /** It is never stored: the ticket stands for it. */
  password: string;
  knock: boolean;
  watch: boolean;
  /** Another tab has been given the seat. */
  displaced(): void;
}

/** Who the player is for the length of one session, and what the browser keeps of it. */
export class Stay {
  code: string;
  seat: Seat;
  private hold: SeatHold;
  private arrived = false;

  constructor(readonly parts: StayParts) {
    this.code = parts.code;
    this.seat = parts.seats.sit(parts.code, parts.seat);
    this.hold = parts.hold;
    this.hold.lost = parts.displaced;
  }

  /** The room's earliest code that the browser knows, which a new invitation leaves as it is. */
  get firstCode(): string {
    return this.parts.seats.rooms.find(this.code)?.formerCodes[0] ?? this.code;
  }

  get ownerKey(): string | undefined {
    return this.seat.owner ? this.parts.seats.rooms.ownerKey(this.code) : undefined;
  }

  get knocking(): boolean {
    return this.parts.knock && !this.arrived;
  }

  identity(): Identity {
    const { token, ticket } = this.seat;
    const knock = this.knocking || undefined;
    const watch = this.parts.watch || undefined;
    return { token, ticket, knock, watch, browser: this.parts.seats.browser, ownerKey: this.ownerKey };
  }

  admitted({ ticket, invite }: Pass): void {
    this.keep({ ticket });
    // The other end of an embedding page's socket may call anything its invite.
    const code = invite.includes("/r/") && this.code ? readCode(invite) : "";
    if (code) this.changeCode(code);
  }

  /** The host has shown the player in its roster. */
  shown(name: string, game: string | undefined): void {
    const { rooms } = this.parts.seats;
    if (this.arrived && name === this.seat.name) return;
    if (!this.arrived) this.hold.announce();
    this.arrived = true;
    this.keep({ name });
    if (game) rooms.update(this.code, { game });
  }

  takeOfferedKey(): void {
    this.seat = this.parts.seats.sit(this.code, this.seat);
  }

  /** Frees the seat for other tabs. */
  release(): void {
    this.hold.release();
  }

  /** The page has come back from the browser's cache, and another tab may have taken the seat meanwhile. */
  resume(): void {
    if (this.hold.markedElsewhere) this.parts.displaced();
    else this.hold.take();
  }

  private keep(change: Partial<Seat>): void {
    this.seat = { ...this.seat, ...change };
    this.parts.seats.rooms.keepSeat(this.code, this.seat);
  }

  private changeCode(announced: string): void {
    const { seats, displaced } = this.parts;
    seats.rooms.changeCode(this.code, announced);
    const code = seats.presentCode(announced);
    if (code === this.code) return;
    this.code = code;
    this.hold.release();
    this.hold = seats.holdOf(code, this.seat);
    this.hold.lost = displaced;
    this.hold.take();
  }
}
