import { useState } from "preact/hooks";
import { Icon } from "../../../sdk/ui/icons";
import { classGame, defaultGame, gameList } from "../../games";
import { onDemand } from "../on-demand";
import { usePage } from "../page";
import { type Access, AccessFields } from "./access";
import { Hero } from "./hero";
import { JoinPanel } from "./join";
import type { OwnedRoomProps } from "./owned-room";
import { showsServerDown, usePublicRooms } from "./public-rooms";

const OwnedRoom = onDemand(async () => (await import("../rare-pages")).OwnedRoom);

const usualPlanMinutes = 30;

/** The front page. With no server, or none that answers, it offers only what works without one. */
export function Front() {
  const { lobby, focus, server } = usePage();
  const [access, setAccess] = useState<Access>({
    where: "server",
    public: false,
    password: "",
    title: "",
    keep: false,
  });
  const rooms = usePublicRooms(server);
  const [managed, setManaged] = useState<Omit<OwnedRoomProps, "onClose">>();
  const online = server !== undefined && !showsServerDown(rooms);
  const start = (game: string, { where, ...settings } = access) => {
    focus.resume();
    if (where === "offline" || !online) lobby.playOffline(game);
    else lobby.create({ game, ...settings, tab: where === "tab" || undefined });
  };
  const startGameNight = () => {
    const { where, title, ...settings } = access;
    focus.resume();
    lobby.create({
      ...settings,
      game: defaultGame,
      title: title || "Game night",
      keep: true,
      wait: true,
      tab: where === "tab" || undefined,
      plan: usualPlanMinutes,
    });
  };
  const join = (room: string) => {
    focus.resume();
    lobby.join(room);
  };
  if (managed) {
    return (
      <main class="layer curtain">
        <OwnedRoom {...managed} onClose={() => setManaged(undefined)} />
      </main>
    );
  }
  const tagline = online ? "One link, and your friends are in the game." : "You and the bots. No network needed.";
  return (
    <main class="layer front">
      <Hero
        words={<p class="tagline">{tagline}</p>}
        action={online && access.where !== "offline" ? "Play" : "Play offline"}
        onAction={() => start(defaultGame)}
      >
        {online && access.where !== "offline" && (
          <div class="buttons occasions">
            <button type="button" class="button" data-testid="game-night" onClick={startGameNight}>
              <Icon name="trophy" />
              Game night
            </button>
            {classGame && (
              <button type="button" class="button" data-testid="teach" onClick={() => lobby.classes()}>
                <Icon name="people" />
                Teach a class
              </button>
            )}
          </div>
        )}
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
      <JoinPanel rooms={rooms} onJoin={join} onManage={(code, opensAt) => setManaged({ code, opensAt })} />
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
