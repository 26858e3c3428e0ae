import { useEffect, useState } from "preact/hooks";
import { showCode } from "../../../net/code";
import { Failure } from "../../../net/failure";
import type { RoomListing } from "../../../net/rooms";
import { useStore } from "../../../sdk/ui/hooks";
import { defaultGame, findGame } from "../../games";
import type { RoomFinder } from "../../play/room-finder";
import { prepareGame } from "../../play/screen";
import type { Seat } from "../../store/known-rooms";
import { explanations } from "../explanations";
import { usePage } from "../page";
import { Hero } from "./hero";

/** What a room's link leads to. Its backdrop is a still picture, so a guest waits for no demo match. */
export function Invitation({ code }: { code: string }) {
  const { lobby, focus } = usePage();
  // The person at the browser may change.
  useStore(lobby.state);
  const room = useRoom(code);
  const usual = lobby.usualSeat(code);
  const others = lobby.rooms.find(code)?.seats.filter(({ name, token }) => name && token !== usual?.token) ?? [];
  const join = (seat?: Seat) => {
    focus.resume();
    if (seat) lobby.joinAs(code, seat);
    else lobby.join(code);
  };
  const title = room instanceof Failure ? undefined : room?.title;
  const game = room && findGame(room instanceof Failure ? defaultGame : room.game);
  const words = (
    <p class="tagline" data-testid="invitation">
      {title && <b class="room-title">{title}</b>}
      {usual?.name ? "Welcome back to" : "You are invited to"} room{" "}
      <b class="code">{showCode(lobby.rooms.find(code)?.code ?? code)}</b>
      <small role="status">{describe(room)}</small>
      {lobby.finder && <RefusedLink finder={lobby.finder} code={code} />}
    </p>
  );
  return (
    <main class="layer front invitation">
      {game && <img class="poster" src={game.art} alt="" />}
      <Hero words={words} action="Play" onAction={() => join()}>
        {others.length > 0 && (
          <div class="buttons other-seats" data-testid="other-seats">
            {others.map((seat) => (
              <button key={seat.token} type="button" class="quiet" onClick={() => join(seat)}>
                Play as {seat.name}
              </button>
            ))}
          </div>
        )}
        <button type="button" class="quiet" onClick={() => lobby.front()}>
          Start a room of your own instead
        </button>
      </Hero>
    </main>
  );
}

function RefusedLink({ finder, code }: { finder: RoomFinder; code: string }) {
  if (useStore(finder.state).refusedLink !== code) return null;
  return (
    <small class="warn" role="alert" data-testid="owner-link-refused">
      The owner's key in this link is wrong, or has been replaced.
    </small>
  );
}

function useRoom(code: string): RoomListing | Failure | undefined {
  const { lobby } = usePage();
  const [room, setRoom] = useState<RoomListing | Failure>();
  useEffect(() => {
    const found = (listing: RoomListing) => {
      setRoom(listing);
      void prepareGame(listing.game);
    };
    const missed = (failure: Failure) => (failure.passing ? setRoom(failure) : lobby.disappoint(code, failure));
    lobby.finder?.find(code).then(found, missed);
  }, [lobby, code]);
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
