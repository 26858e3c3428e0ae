import { useEffect, useState } from "preact/hooks";
import { defaultGame, findGame, gameList } from "../../games/list";
import { Failure } from "../../net/failure";
import { findRoom, type RoomListing } from "../../net/rooms";
import { Toggle } from "../controls";
import { Icon, Logo } from "../icons";
import { NameField } from "../name-field";
import { usePage } from "../page";
import { JoinPanel } from "./join";

/** In any script, this many fit the 128 bytes that the server takes. */
const longestPassword = 42;

/** The front page. With a code it is an invitation to that room. */
export function Front({ code }: { code: string }) {
  const { lobby, focus } = usePage();
  const [access, setAccess] = useState<Access>({ public: false, password: "" });
  const create = (game: string) => {
    focus.resume();
    lobby.create({ game, ...access });
  };
  const join = (room: string) => {
    focus.resume();
    lobby.join(room);
  };
  const play = (event: Event) => {
    event.preventDefault();
    if (code) join(code);
    else create(defaultGame);
  };
  return (
    <main class="layer front">
      <form class="hero" onSubmit={play}>
        <h1>
          <Logo />
        </h1>
        {code ? <Invitation code={code} /> : <p class="tagline">One link, and your friends are in the game.</p>}
        <div class="hero-name">
          <span class="caption">Your name</span>
          <NameField />
        </div>
        <button type="submit" class="button primary play" data-testid="play">
          <Icon name="play" />
          Play
        </button>
        {code ? (
          <button type="button" class="quiet" onClick={() => lobby.front()}>
            Start a room of your own instead
          </button>
        ) : (
          <AccessFields access={access} onChange={setAccess} />
        )}
      </form>
      {!code && <JoinPanel onJoin={join} />}
      {!code && <Cards onPick={create} />}
    </main>
  );
}

function Invitation({ code }: { code: string }) {
  const { server } = usePage();
  const [room, setRoom] = useState<RoomListing | Failure>();
  useEffect(() => {
    findRoom(server, code).then(setRoom, (error) => setRoom(Failure.from(error, "unreachable")));
  }, [server, code]);
  return (
    <p class="tagline" data-testid="invitation">
      You are invited to room <b class="code">{code}</b>
      <small role="status">{describe(room)}</small>
    </p>
  );
}

function describe(room: RoomListing | Failure | undefined): string {
  if (!room) return "Looking it up…";
  if (room instanceof Failure) {
    return room.code === "unknown_room" ? "No room has that code. It may have ended." : "The server is not answering.";
  }
  const company = room.players === 0 ? "be the first in" : `${room.players} playing`;
  const barrier = room.locked ? "locked" : room.password && "needs a password";
  return [findGame(room.game)?.title ?? room.game, company, barrier].filter(Boolean).join(" · ");
}

interface Access {
  public: boolean;
  password: string;
}

function AccessFields({ access, onChange }: { access: Access; onChange(access: Access): void }) {
  return (
    <details class="access">
      <summary>
        <Icon name="chevron" />
        {access.public ? "Public room" : "Private room"}
        {access.password ? ", with a password" : ", no password"}
      </summary>
      <div class="panel">
        <Toggle
          label="Public"
          hint="Listed on this page for anyone"
          value={access.public}
          onChange={(listed) => onChange({ ...access, public: listed })}
        />
        <label class="row">
          Password
          <input
            class="input"
            placeholder="None"
            autocomplete="off"
            data-testid="new-password"
            maxLength={longestPassword}
            value={access.password}
            onInput={(event) => onChange({ ...access, password: event.currentTarget.value })}
          />
        </label>
      </div>
    </details>
  );
}

function Cards({ onPick }: { onPick(game: string): void }) {
  return (
    <section class="cards" aria-label="Games">
      {gameList.map((game) => (
        <button
          key={game.name}
          type="button"
          class="card"
          data-testid={`card-${game.name}`}
          onClick={() => onPick(game.name)}
        >
          <img src={new URL(game.art, import.meta.url).href} alt="" />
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
