import { useEffect, useState } from "preact/hooks";
import { Failure } from "../../../net/failure";
import { findRoom, type RoomListing } from "../../../net/rooms";
import { defaultGame, findGame } from "../../games";
import { prepareGame } from "../../play/lobby";
import { explanations } from "../explanations";
import { usePage } from "../page";
import { Hero } from "./hero";

/** What a room's link leads to. Its backdrop is a still picture, so a guest waits for no demo match. */
export function Invitation({ code }: { code: string }) {
  const { lobby, focus } = usePage();
  const room = useRoom(code);
  const join = () => {
    focus.resume();
    lobby.join(code);
  };
  const game = room && findGame(room instanceof Failure ? defaultGame : room.game);
  const words = (
    <p class="tagline" data-testid="invitation">
      You are invited to room <b class="code">{code}</b>
      <small role="status">{describe(room)}</small>
    </p>
  );
  return (
    <main class="layer front invitation">
      {game && <img class="poster" src={game.art} alt="" />}
      <Hero words={words} action="Play" onAction={join}>
        <button type="button" class="quiet" onClick={() => lobby.front()}>
          Start a room of your own instead
        </button>
      </Hero>
    </main>
  );
}

function useRoom(code: string): RoomListing | Failure | undefined {
  const { server, lobby } = usePage();
  const [room, setRoom] = useState<RoomListing | Failure>();
  useEffect(() => {
    if (server === undefined) return;
    const found = (listing: RoomListing) => {
      setRoom(listing);
      void prepareGame(listing.game);
    };
    const missed = (failure: Failure) => (failure.passing ? setRoom(failure) : lobby.disappoint(code, failure));
    findRoom(server, code).then(found, missed);
  }, [server, lobby, code]);
  return room;
}

/** A room that is full or locked may not be so at the click, so Play is offered all the same. */
function describe(room: RoomListing | Failure | undefined): string {
  if (!room) return "Looking it up…";
  if (room instanceof Failure) return explanations[room.code].title;
  const company = room.players === 0 ? "be the first in" : `${room.players} playing`;
  const full = room.capacity > 0 && room.players >= room.capacity;
  const barrier = room.locked ? "locked" : full ? "full" : room.password && "needs a password";
  return [findGame(room.game)?.title ?? room.game, company, barrier, room.playerHosted && "hosted by a player"]
    .filter(Boolean)
    .join(" · ");
}
