import { Failure } from "../../net/failure";
import { describeVisits, findRoom, maxVisits, type Visit, type VisitedRoom } from "../../net/rooms";
import { Store } from "../../sdk/store/store";
import type { KnownRoom } from "../store/known-rooms";
import type { Seats } from "../store/seats";

/** Asks a server about rooms with whatever proof the browser has, and keeps what it learns. */
export class RoomFinder {
  /** `refusedLink` is the code of an owner's link whose key the server did not accept. */
  readonly state = new Store<{ refusedLink?: string }>({});
  /** An owner's link that the server has yet to confirm. A wrong key must not replace a right one. */
  private link: Required<Pick<Visit, "code" | "ownerKey">> | undefined;

  constructor(
    private readonly server: string,
    private readonly seats: Seats,
  ) {}

  /** The key is checked when its room is next looked up. */
  offerKey(code: string, ownerKey: string): void {
    this.link = { code, ownerKey };
    this.state.update({ refusedLink: undefined });
  }

  /** A replaced code finds its room only for the owner, and for those who were there. */
  async find(code: string): Promise<VisitedRoom> {
    const known = this.seats.rooms.find(code);
    const room = (await this.checkLink(code)) ?? (known && (await this.describe([known]))[0]);
    if (room?.ended) throw new Failure("ended");
    return room ?? findRoom(this.server, code);
  }

  /** The answer for a room is null if it has gone, or the browser's proof no longer counts. */
  async describe(rooms: readonly KnownRoom[]): Promise<(VisitedRoom | null)[]> {
    const visits = rooms.slice(0, maxVisits).map(({ code, ownerKey, seats, latestSeat }) => {
      const { token, ticket } = seats.find((seat) => seat.token === latestSeat) ?? {};
      return { code, ownerKey, token, ticket };
    });
    const answers = await describeVisits(this.server, visits);
    for (const [at, known] of rooms.entries()) {
      const answer = answers[at];
      if (answer && isNews(answer, known)) this.learn(known.code, answer);
    }
    return answers;
  }

  private async checkLink(code: string): Promise<VisitedRoom | undefined> {
    const { link } = this;
    if (link?.code !== code) return undefined;
    const [room] = await describeVisits(this.server, [link]);
    if (this.link !== link) return room ?? undefined;
    this.link = undefined;
    if (!room) {
      this.state.update({ refusedLink: code });
      return undefined;
    }
    this.seats.own(code, link.ownerKey);
    this.learn(code, room);
    return room;
  }

  private learn(code: string, { code: latest, title, game, keep, class: isClass }: VisitedRoom): void {
    const { rooms } = this.seats;
    // The player may have had it forgotten while the request was on its way.
    if (!rooms.find(code)) return;
    rooms.update(code, { title, keep, class: isClass, ...(game && { game }) });
    rooms.changeCode(code, latest);
  }
}

function isNews({ code, title, game, keep = false }: VisitedRoom, known: KnownRoom): boolean {
  return code !== known.code || title !== known.title || keep !== known.keep || (game !== "" && game !== known.game);
}
