import { type Fields, fieldsOf, type GetStorage, Saved } from "../../sdk/store/saved";

const recentRooms = 8;

/** What lets a player rejoin as the same member. A seat is a member's place in a room, held while they are away. */
export interface SeatCredentials {
  token: string;
  password: string;
  /** The signalling server's proof that the token has had a seat. */
  ticket?: string;
}

/**
 * The seats of one tab, by room code. A duplicated tab starts with a copy of its parent's storage, so a seat is
 * marked while a page sits in it, and only a reload (which may follow a crash) takes over a marked one. The
 * mark names the page, so that of two games mounted in one page, the second leaves the first its seat.
 */
export class SeatStore {
  private readonly saved: Saved;

  constructor(
    storage: GetStorage,
    private readonly reloaded: boolean,
    private readonly page = Number.NaN,
  ) {
    this.saved = new Saved(storage, "volley.seats", 1);
  }

  find(code: string): SeatCredentials | undefined {
    const { token, password, ticket, occupied, page } = this.rooms().find((room) => room.code === code) ?? {};
    if (typeof token !== "string" || !/^[0-9a-f]{32}$/.test(token)) return undefined;
    if (occupied === true && (!this.reloaded || page === this.page)) return undefined;
    return {
      token,
      password: typeof password === "string" ? password : "",
      ticket: typeof ticket === "string" ? ticket : undefined,
    };
  }

  keep(code: string, seat: SeatCredentials, occupied: boolean): void {
    this.saved.write({
      rooms: [...this.without(code), { code, ...seat, occupied, page: this.page }].slice(-recentRooms),
    });
  }

  forget(code: string): void {
    this.saved.write({ rooms: this.without(code) });
  }

  private rooms(): Fields[] {
    const { rooms } = this.saved.read();
    return Array.isArray(rooms) ? rooms.map(fieldsOf) : [];
  }

  private without(code: string): Fields[] {
    return this.rooms().filter((room) => room.code !== code);
  }
}
