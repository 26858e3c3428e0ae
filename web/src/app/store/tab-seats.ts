import { isToken } from "../../net/token";
import { type Fields, fieldsOf, type GetStorage, Saved } from "../../sdk/store/saved";

const recentRooms = 8;

export interface TabSeat {
  token: string;
  askedName?: string;
  /** Only a seat that an earlier release stored has these. */
  ticket?: string;
  password?: string;
}

const textOf = (value: unknown) => (typeof value === "string" && value ? value : undefined);

/** Which of the browser's seats this tab sits in, so that a reload comes back as the same player. */
export class TabSeats {
  private readonly saved: Saved;
  /** An earlier release stored passwords. They are taken out of storage at once, and last until they are used. */
  private readonly passwords = new Map<unknown, string | undefined>();

  constructor(storage: GetStorage) {
    this.saved = new Saved(storage, "volley.seats", 1);
    const rooms = this.rooms();
    for (const { code, password } of rooms) if (password) this.passwords.set(code, textOf(password));
    if (this.passwords.size > 0) this.saved.write({ rooms: rooms.map(({ password, ...rest }) => rest) });
  }

  find(server: string, code: string): TabSeat | undefined {
    const { token, askedName, ticket } = this.rooms().find((room) => matches(room, server, code)) ?? {};
    if (!isToken(token)) return undefined;
    return { token, askedName: textOf(askedName), ticket: textOf(ticket), password: this.passwords.get(code) };
  }

  keep(server: string, code: string, { token, askedName }: TabSeat): void {
    this.passwords.delete(code);
    this.saved.write({
      rooms: [...this.without(server, code), { server, code, token, askedName }].slice(-recentRooms),
    });
  }

  forget(server: string, code: string): void {
    this.saved.write({ rooms: this.without(server, code) });
  }

  clear(): void {
    this.saved.write({ rooms: [] });
  }

  private rooms(): Fields[] {
    const { rooms } = this.saved.read();
    return Array.isArray(rooms) ? rooms.map(fieldsOf) : [];
  }

  private without(server: string, code: string): Fields[] {
    return this.rooms().filter((room) => !matches(room, server, code));
  }
}

/** An earlier release named no server. Its tokens were each for one room, so they are safe to show to any. */
function matches(room: Fields, server: string, code: string): boolean {
  return room.code === code && (room.server ?? server) === server;
}
