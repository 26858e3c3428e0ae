import { isToken } from "../../net/token";
import { type Fields, fieldsOf, type GetStorage, Saved } from "../../sdk/store/saved";
import { Store } from "../../sdk/store/store";

const maxRooms = 100;
const maxSeats = 16;
const maxFormerCodes = 16;
const maxTextLength = 400;

/** A member's place in a room, which is held while they are away. */
export interface Seat {
  token: string;
  /** Whoever was using the browser when the seat was taken: see `BrowserIdentity`. */
  person: string;
  /** The name that the room last showed. It is empty until the player has been in. */
  name: string;
  /** The name that a link or a second tab asked for. */
  askedName?: string;
  /** Stands for the room's password and invitation, until its owner changes either. */
  ticket?: string;
  /** It plays with the room's owner's key. */
  owner?: boolean;
}

export interface KnownRoom {
  code: string;
  /** The codes of its replaced invitations, oldest first. */
  formerCodes: string[];
  title?: string;
  game?: string;
  keep?: boolean;
  class?: boolean;
  ownerKey?: string;
  /** The person whose next seat here becomes an owner's. */
  keyOfferedTo?: string;
  /** In the order that they were first taken. */
  seats: Seat[];
  /** The token of the seat whose ticket is the newest. */
  latestSeat?: string;
  /** In milliseconds since 1970. */
  visitedAt: number;
}

const textOf = (value: unknown) => (typeof value === "string" ? value.slice(0, maxTextLength) : undefined);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function checkSeat({ token, person, name, askedName, ticket, owner }: Fields): Seat[] {
  if (!isToken(token) || !isToken(person)) return [];
  const texts = { name: textOf(name) ?? "", askedName: textOf(askedName), ticket: textOf(ticket) };
  return [{ token, person, ...texts, owner: owner === true }];
}

function checkRoom(fields: Fields): KnownRoom[] {
  const code = textOf(fields.code);
  if (code === undefined) return [];
  const room = {
    code,
    formerCodes: listOf(fields.formerCodes).flatMap((former) => textOf(former) ?? []),
    title: textOf(fields.title),
    game: textOf(fields.game),
    keep: fields.keep === true,
    class: fields.class === true || undefined,
    ownerKey: textOf(fields.ownerKey),
    keyOfferedTo: textOf(fields.keyOfferedTo),
    seats: listOf(fields.seats).map(fieldsOf).flatMap(checkSeat),
    latestSeat: textOf(fields.latestSeat),
    visitedAt: Number(fields.visitedAt) || 0,
  };
  return [room];
}

/** Every press of Play makes a room, and those must not push a standing one out of the list. */
function worth({ keep, ownerKey }: KnownRoom): number {
  return keep ? 1 + Number(ownerKey !== undefined) : 0;
}

/** A seat keeps its place in the list. In a full one, a new seat replaces the last. */
function withSeat(seats: Seat[], seat: Seat): Seat[] {
  if (!seats.some(({ token }) => token === seat.token)) return [...seats.slice(0, maxSeats - 1), seat];
  return seats.map((known) => (known.token === seat.token ? seat : known));
}

const hasCode = (room: KnownRoom, code: string) => room.code === code || room.formerCodes.includes(code);

/**
 * The rooms of one server that this browser owns or has played in, each found by its present or a former code.
 * Every read and change starts from storage, which other tabs share.
 */
export class KnownRooms {
  /** Follows the changes that are made through this object. */
  readonly state: Store<{ rooms: readonly KnownRoom[] }>;
  private readonly saved: Saved;

  constructor(storage: GetStorage, server: string) {
    this.saved = new Saved(storage, `volley.rooms.${server}`, 1);
    this.state = new Store({ rooms: this.all() });
  }

  /** Standing rooms first, and then the latest. */
  all(): readonly KnownRoom[] {
    return listOf(this.saved.read().rooms).slice(0, maxRooms).map(fieldsOf).flatMap(checkRoom);
  }

  find(code: string): KnownRoom | undefined {
    return this.all().find((room) => hasCode(room, code));
  }

  ownerKey(code: string): string | undefined {
    return this.find(code)?.ownerKey;
  }

  setOwnerKey(code: string, ownerKey: string): void {
    this.update(code, { ownerKey });
  }

  /** Adds the room if it is new. */
  update(code: string, change: Partial<KnownRoom>): void {
    const room = this.find(code) ?? { code, formerCodes: [], seats: [], visitedAt: Date.now() };
    this.write([{ ...room, ...change }, ...this.without(code)]);
  }

  keepSeat(code: string, seat: Seat): void {
    const seats = withSeat(this.find(code)?.seats ?? [], seat);
    this.update(code, { seats, ...(seat.ticket && { latestSeat: seat.token }), visitedAt: Date.now() });
  }

  /** Follows a replaced invitation. The room may be known under the new code already, and is then listed once. */
  changeCode(former: string, code: string): void {
    const room = this.find(former);
    if (!room || hasCode(room, code)) return;
    const twin = this.find(code);
    const merged = {
      ...room,
      ...(twin?.ownerKey && { ownerKey: twin.ownerKey, keyOfferedTo: twin.keyOfferedTo }),
      code,
      formerCodes: [...room.formerCodes, room.code].slice(-maxFormerCodes),
      seats: (twin?.seats ?? []).reduce(withSeat, room.seats),
    };
    this.write([merged, ...this.without(former).filter((other) => !hasCode(other, code))]);
  }

  forget(code: string): void {
    this.write(this.without(code));
  }

  private without(code: string): KnownRoom[] {
    return this.all().filter((room) => !hasCode(room, code));
  }

  private write(unsorted: KnownRoom[]): void {
    const rooms = unsorted.sort((a, b) => worth(b) - worth(a) || b.visitedAt - a.visitedAt).slice(0, maxRooms);
    this.saved.write({ rooms });
    this.state.update({ rooms });
  }
}
