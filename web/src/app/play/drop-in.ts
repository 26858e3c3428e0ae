import type { RoomListing } from "../../net/rooms";
import type { Lobby } from "./lobby";

/** Long enough for a join that has to fall back from WebRTC to the WebSocket. */
export const timeoutMs = 8000;

export interface DropInParts {
  lobby: Pick<Lobby, "state" | "session" | "join" | "create" | "playOffline">;
  listRooms(): Promise<RoomListing[]>;
  /** Settles when the game's code is here. The timeout starts then, so a slow download does not count against it. */
  loaded: Promise<unknown>;
  /** Even this tab could not run the game. */
  gaveUp(): void;
  signal: AbortSignal;
}

/** Joins a match of a game without asking the player anything: the fullest public room with space, a new one, or one in this tab. */
export function dropIn(game: string, { lobby, listRooms, loaded, gaveUp, signal }: DropInParts): void {
  const create = () => lobby.create({ game, public: true });
  // Others may have found the list empty at the same moment. The server gives them all one room.
  const share = () => lobby.create({ game, public: true, dropIn: true });
  const playAlone = () => lobby.playOffline(game);
  /** What is left to try. It is not known until the server has answered. */
  let ways: (() => void)[] | undefined;
  const follow = (next: (() => void)[]) => {
    if (signal.aborted) return;
    ways = next.slice(1);
    (next[0] ?? gaveUp)();
  };

  const open = (room: RoomListing) =>
    room.game === game && room.players < room.capacity && !room.locked && !room.password;
  listRooms()
    .then((rooms) => {
      const room = rooms.find(open);
      return [room ? () => lobby.join(room.code, { ifHeld: "another" }) : share, create, playAlone];
    })
    .catch(() => [playAlone])
    .then((found) => ways ?? follow(found));

  // The next try waits until the lobby has told all its listeners that this one failed.
  const unwatch = lobby.state.watch(({ place }) => place.at === "failed" && queueMicrotask(() => follow(ways ?? [])));
  signal.addEventListener("abort", unwatch);

  void loaded.then(() => {
    const timer = setTimeout(() => {
      if (ways?.length !== 0 && !lobby.session?.state.value.match) follow([playAlone]);
    }, timeoutMs);
    signal.addEventListener("abort", () => clearTimeout(timer));
  });
}
