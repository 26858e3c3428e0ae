import { Failure } from "../../net/failure";
import type { RoomListing } from "../../net/rooms";

/** What is known of a room before its core is fetched. */
export interface Outlook {
  /** The game to fetch first. The room may turn out to play another. */
  game?: string;
  /** The answer that a join would get, which need not wait for the download. */
  refusal?: Failure;
}

/** What somebody brings who has never been in the room. */
interface Stranger {
  password?: string;
  knock?: boolean;
  watch?: boolean;
}

/** Only a stranger is refused here. Anybody else may have a ticket, a key or a held seat, which the join has to show. */
export function outlookOf(room: RoomListing | Failure, stranger: Stranger | undefined): Outlook {
  if (!(room instanceof Failure)) return { game: room.game, refusal: stranger && barrierOf(room, stranger) };
  return stranger && (room.code === "unknown_room" || room.code === "ended") ? { refusal: room } : {};
}

/** They come in the order that the server and the host check them. */
function barrierOf(room: RoomListing, { password, knock, watch }: Stranger): Failure | undefined {
  if (room.password && !password) return new Failure("password");
  // Only the server can judge a password, and only the leader a knock.
  if (room.password || knock) return undefined;
  if (room.locked) return new Failure("locked");
  return !watch && room.capacity > 0 && room.players >= room.capacity ? new Failure("full") : undefined;
}
