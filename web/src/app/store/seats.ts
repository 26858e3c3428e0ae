import { newToken } from "../../net/token";
import type { GetStorage } from "../../sdk/store/saved";
import { BrowserIdentity } from "./browser-identity";
import { KnownRooms, type Seat } from "./known-rooms";
import { SeatHold } from "./seat-hold";
import type { TabSeats } from "./tab-seats";

export interface SeatsParts {
  /** The server's URL, or a word for rooms that are on none. */
  server: string;
  storage: GetStorage;
  tab: TabSeats;
  /** The other end may be anybody's, so it is shown no secret that is of use in another room. */
  untrusted?: boolean;
  /** The seats whose browser this is, if not their own. */
  parent?: Seats;
}

/** Who is to sit down. With none of these it is whoever is using the browser. */
export interface SeatWish {
  /** A player of this name, who is a second one if another tab has their seat. */
  name?: string;
  /** This seat. */
  seat?: Seat;
  /** Any free seat that plays with the owner's key, or a new one. */
  asOwner?: boolean;
  /** What to do if a live tab has the seat, other than to ask the player. */
  ifHeld?: "takeOver" | "another";
}

/** Without a hold, a live tab has the seat. */
export interface Claim {
  seat: Seat;
  hold?: SeatHold;
}

/** Decides which of the browser's seats on one server a tab sits in. */
export class Seats {
  readonly rooms: KnownRooms;
  private readonly identity: BrowserIdentity;

  constructor(private readonly parts: SeatsParts) {
    this.rooms = new KnownRooms(parts.storage, parts.server);
    this.identity = new BrowserIdentity(parts.storage, parts.server);
  }

  /** The seats in which this browser only watches. They are kept apart, so that no plain link leads to one. */
  forWatching(): Seats {
    return new Seats({ ...this.parts, server: `watch:${this.parts.server}`, parent: this });
  }

  get browser(): string | undefined {
    if (this.parts.parent) return this.parts.parent.browser;
    return this.parts.untrusted ? undefined : this.identity.browser;
  }

  get person(): string {
    return this.identity.person;
  }

  /** Whether the present person has played in any room. */
  get hasPlayed(): boolean {
    const { person } = this.identity;
    return this.rooms.all().some(({ seats }) => seats.some((seat) => seat.person === person && seat.name));
  }

  /** The room's code as this browser last heard it. */
  presentCode(code: string): string {
    return this.rooms.find(code)?.code ?? code;
  }

  /** Whether the browser or this tab remembers the room. */
  knows(code: string): boolean {
    return Boolean(this.rooms.find(code) ?? this.tabSeat(code));
  }

  /** The seat that this tab had before it reloaded, or that the tab it was copied from has. */
  ofTab(code: string): Seat | undefined {
    const held = this.tabSeat(code);
    if (!held) return undefined;
    return { ticket: held.ticket, ...this.seatOf(code, held.token, held.askedName) };
  }

  /** The password that an earlier release stored with this tab's seat. */
  storedPassword(code: string): string | undefined {
    return this.tabSeat(code)?.password;
  }

  /** The seat that a plain link leads back to, if there is one. */
  usual(code: string): Seat | undefined {
    const { person } = this.identity;
    const seats = this.rooms.find(code)?.seats ?? [];
    return this.ofTab(code) ?? seats.find(({ token }) => token === person) ?? seats.find((s) => s.person === person);
  }

  async claim(code: string, wish: SeatWish): Promise<Claim> {
    const { name, ifHeld } = wish;
    const room = this.rooms.find(code);
    // A teacher may have their class open in any number of tabs.
    const teaching = room?.class && !name && !wish.seat && this.usual(code)?.owner;
    if (room?.ownerKey && (wish.asOwner || teaching)) return this.claimAsOwner(code, room.seats);
    for (const seat of this.candidates(code, wish)) {
      const hold = this.holdOf(code, seat);
      if (ifHeld === "takeOver") hold.take();
      if (await hold.takeIfFree()) return { seat, hold };
      if (!name && !ifHeld) return { seat };
    }
    return this.claim(code, { seat: this.seatOf(code, newToken(), name), ifHeld: "takeOver" });
  }

  private async claimAsOwner(code: string, known: readonly Seat[]): Promise<Claim> {
    for (const seat of [this.ofTab(code), ...known]) {
      const hold = seat?.owner ? this.holdOf(code, seat) : undefined;
      if (seat && (await hold?.takeIfFree())) return { seat, hold };
    }
    return this.claim(code, { seat: { ...this.seatOf(code, newToken()), owner: true }, ifHeld: "takeOver" });
  }

  holdOf(code: string, { token }: Seat): SeatHold {
    return new SeatHold(this.parts.storage, this.presentCode(code), token);
  }

  /** Notes the seat as this tab's. An owner's key that waits for this person goes with it from now on. */
  sit(code: string, seat: Seat): Seat {
    this.parts.tab.keep(this.parts.server, code, seat);
    if (this.rooms.find(code)?.keyOfferedTo !== this.identity.person) return seat;
    const owning = { ...seat, owner: true };
    this.rooms.update(code, { keyOfferedTo: undefined });
    this.rooms.keepSeat(code, owning);
    return owning;
  }

  /** The tab no longer goes straight back to its seat, which the browser still remembers. */
  standUp(code: string): void {
    for (const known of this.codesOf(code)) this.parts.tab.forget(this.parts.server, known);
  }

  /** Keeps an owner's key, for the next seat that the present person takes in that room. */
  own(code: string, ownerKey: string): void {
    this.rooms.update(code, { ownerKey, keyOfferedTo: this.identity.person, visitedAt: Date.now() });
  }

  /** Somebody else is using the browser: a newcomer, or one who has had a seat. */
  changePerson(person = newToken()): void {
    this.identity.person = person;
    this.parts.tab.clear();
  }

  private candidates(code: string, { name, seat }: SeatWish): Seat[] {
    const { untrusted } = this.parts;
    if (seat) return [this.rooms.find(code)?.seats.find(({ token }) => token === seat.token) ?? seat];
    if (!name) return [this.usual(code) ?? this.seatOf(code, untrusted ? newToken() : this.identity.person)];
    const ofTab = this.ofTab(code);
    const seats = this.rooms.find(code)?.seats ?? [];
    const all = [
      // A seat from an earlier release has neither name.
      ...(ofTab && (ofTab.askedName ?? (ofTab.name || name)) === name ? [ofTab] : []),
      ...seats.filter((known) => known.name === name),
      ...seats.filter(({ askedName }) => askedName === name),
      this.seatOf(code, untrusted ? newToken() : this.identity.tokenOf(name), name),
    ];
    return all.filter((one) => one === all.find(({ token }) => token === one.token));
  }

  private seatOf(code: string, token: string, askedName?: string): Seat {
    const known = this.rooms.find(code)?.seats.find((seat) => seat.token === token);
    return known ?? { token, person: this.identity.person, name: "", askedName };
  }

  private tabSeat(code: string) {
    const { tab, server } = this.parts;
    return this.codesOf(code).flatMap((known) => tab.find(server, known) ?? [])[0];
  }

  /** The latest first. */
  private codesOf(code: string): string[] {
    const room = this.rooms.find(code);
    return room ? [...room.formerCodes, room.code].reverse() : [code];
  }
}
