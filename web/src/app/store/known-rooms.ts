import { isToken } from "../../net/token";
import { type Fields, fieldsOf, type GetStorage, Saved } from "../../sdk/store/saved";
import { Store } from "../../sdk/store/store";

const maxRooms = 100;
const maxSeats = 8;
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
}

export interface KnownRoom {
  code: string;
  /** The codes of its replaced invitations, oldest first. */
  formerCodes: string[];
  title?: string;
  game?: string;
  keep?: boolean;
  ownerKey?: string;
  /** The token of the one seat that plays as the owner. */
  ownerSeat?: string;
  /** The latest first. */
  seats: Seat[];
  /** In milliseconds since 1970. */
  visitedAt: number;
}

const textOf = (value: unknown) => (typeof value === "string" ? value.slice(0, maxTextLength) : undefined);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function checkSeat({ token, person, name, askedName, ticket }: Fields): Seat[] {
  if (!isToken(token) || !isToken(person)) return [];
  return [{ token, person, name: textOf(name) ?? "", askedName: textOf(askedName), ticket: textOf(ticket) }];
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
    ownerKey: textOf(fields.ownerKey),
    ownerSeat: textOf(fields.ownerSeat),
    seats: listOf(fields.seats).map(fieldsOf).flatMap(checkSeat),
    visitedAt: Number(fields.visitedAt) || 0,
  };
  return [room];
}

/** Every press of Play makes a room, and those must not push a standing one out of the list. */
function worth({ keep, ownerKey }: KnownRoom): number {
  return keep ? 1 + Number(ownerKey !== undefined) : 0;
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
    const others = this.find(code)?.seats.filter(({ token }) => token !== seat.token) ?? [];
    this.update(code, { seats: [seat, ...others].slice(0, maxSeats), visitedAt: Date.now() });
  }

  /** Follows a replaced invitation. The room may be known under the new code already, and is then listed once. */
  changeCode(former: string, code: string): void {
    const room = this.find(former);
    if (!room || hasCode(room, code)) return;
    const twin = this.find(code);
    const seats = [...(twin?.seats ?? []), ...room.seats];
    const merged = {
      ...room,
      ...(twin?.ownerKey && { ownerKey: twin.ownerKey, ownerSeat: twin.ownerSeat }),
      code,
      formerCodes: [...room.formerCodes, room.code].slice(-maxFormerCodes),
      seats: seats.filter((seat) => seat === seats.find(({ token }) => token === seat.token)).slice(0, maxSeats),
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
