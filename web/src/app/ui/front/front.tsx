import { useState } from "preact/hooks";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import { defaultGame, gameList } from "../../games";
import { usePage } from "../page";
import { type Access, AccessFields } from "./access";
import { Hero } from "./hero";
import { JoinPanel } from "./join";
import { showsServerDown, usePublicRooms } from "./public-rooms";

/** The front page. With no server, or none that answers, it offers only what works without one. */
export function Front() {
  const { lobby, focus, server, options } = usePage();
  const [access, setAccess] = useState<Access>({ where: "server", public: false, password: "", title: "", keep: false });
  const rooms = usePublicRooms(server);
  const known = useStore(lobby.rooms.state).rooms;
  useStore(options);
  const { name } = lobby;
  const online = server !== undefined && !showsServerDown(rooms);
  const start = (game: string, { where, ...settings } = access) => {
    focus.resume();
    if (where === "offline" || !online) lobby.playOffline(game);
    else lobby.create({ game, ...settings, tab: where === "tab" || undefined });
  };
  const join = (room: string) => {
    focus.resume();
    lobby.join(room);
  };
  const tagline = online ? "One link, and your friends are in the game." : "You and the bots. No network needed.";
  return (
    <main class="layer front">
      <Hero
        words={<p class="tagline">{tagline}</p>}
        action={online && access.where !== "offline" ? "Play" : "Play offline"}
        onAction={() => start(defaultGame)}
        returning={known.some(({ code }) => lobby.usualSeat(code)?.name) ? name : undefined}
      >
        {online && (
          <div class="hero-more">
            <AccessFields access={access} onChange={setAccess} />
            {access.where !== "offline" && (
              <button
                type="button"
                class="quiet"
                data-testid="offline"
                onClick={() => start(defaultGame, { ...access, where: "offline" })}
              >
                Play offline
              </button>
            )}
          </div>
        )}
      </Hero>
      <JoinPanel rooms={rooms} onJoin={join} />
      <Cards onPick={start} />
    </main>
  );
}

function Cards({ onPick }: { onPick(game: string): void }) {
  return (
    <section class="cards" aria-label="Games">
      {gameList.map((game) => (
        <button
          key={game.name}
          type="button"
          class="panel card"
          data-testid={`card-${game.name}`}
          onClick={() => onPick(game.name)}
        >
          <img src={game.art} alt="" />
          <span class="card-words">
            <b>{game.title}</b>
            <small>{game.blurb}</small>
            <small class="card-size">
              <Icon name="people" label="Players" /> 1–{game.maxPlayers}
            </small>
          </span>
        </button>
      ))}
    </section>
  );
}
