import { useEffect, useId, useState } from "preact/hooks";
import { codeLength } from "../../../generated/bridge";
import { isWholeCode, readCode, readOwnerKey, showCode } from "../../../net/code";
import { Failure } from "../../../net/failure";
import type { RoomListing } from "../../../net/rooms";
import { Section } from "../../../sdk/ui/controls";
import { Icon } from "../../../sdk/ui/icons";
import { watchOfflineRooms } from "../../../tabhost/tab-directory";
import { findGame } from "../../games";
import { onDemand } from "../on-demand";
import { usePage } from "../page";
import type { PublicRooms } from "./public-rooms";
import type { YourRoomsProps } from "./your-rooms";

const YourRooms = onDemand(async () => (await import("../rare-pages")).YourRooms);

interface Props {
  onJoin(code: string): void;
}

interface ListProps extends Props {
  rooms: PublicRooms;
}

/** With no server there is nothing to join until another tab has a room. */
export function JoinPanel({ rooms, onJoin, onManage }: ListProps & YourRoomsProps) {
  const { server, lobby, focus } = usePage();
  const [nearby, setNearby] = useState<RoomListing[]>([]);
  useEffect(() => watchOfflineRooms(setNearby), []);
  if (server === undefined && nearby.length === 0) return null;
  // If its tab has closed this instant, the game starts here instead.
  const joinNearby = ({ game, code }: RoomListing) => {
    focus.resume();
    lobby.playOffline(game, code);
  };
  return (
    <div class="panel join">
      {server !== undefined && (
        <Section title="Have a code?">
          <CodeBox onJoin={onJoin} />
        </Section>
      )}
      {server !== undefined && lobby.rooms.all().length > 0 && <YourRooms onJoin={onJoin} onManage={onManage} />}
      {nearby.length > 0 && (
        <Section title="In your other tabs">
          <RoomList id="tab-rooms" rooms={nearby} onPick={joinNearby} />
        </Section>
      )}
      {server !== undefined && (
        <Section title="Public rooms">
          <PublicRoomList rooms={rooms} onJoin={onJoin} />
        </Section>
      )}
    </div>
  );
}

/** What is being typed is left alone, since rewriting it upsets the keyboards of phones. It is read on Join. */
function CodeBox({ onJoin }: Props) {
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);
  const hint = useId();
  const { lobby } = usePage();
  const type = ({ currentTarget: { value }, inputType }: InputEvent & { currentTarget: HTMLInputElement }) => {
    const pasted = inputType?.startsWith("insertFrom") && isWholeCode(readCode(value));
    // An owner's link stays whole, so that its key is not lost.
    setTyped(pasted && !readOwnerKey(value) ? showCode(readCode(value)) : value);
    setRefused(false);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const code = lobby.readLink(typed);
    if (isWholeCode(code)) onJoin(code);
    else setRefused(true);
  };
  return (
    <>
      <form class="code-box" onSubmit={submit}>
        <input
          class="input code"
          aria-label="Room code or link"
          aria-invalid={refused}
          aria-describedby={refused ? hint : undefined}
          data-testid="code"
          placeholder={showCode("•".repeat(codeLength))}
          autocomplete="off"
          autocapitalize="characters"
          enterkeyhint="go"
          spellcheck={false}
          value={typed}
          onInput={type}
        />
        <button type="submit" class="button" data-testid="join">
          Join
        </button>
      </form>
      {refused && (
        <small id={hint} class="warn" role="alert" data-testid="code-hint">
          A code has {codeLength} letters and digits. A link works too.
        </small>
      )}
    </>
  );
}

function PublicRoomList({ rooms, onJoin }: ListProps) {
  if (!rooms) return <small>Looking…</small>;
  if (rooms instanceof Failure) return <small>The server is not answering.</small>;
  if (rooms.length === 0) return <small>None just now. Make yours public and it shows here.</small>;
  return <RoomList id="public-rooms" rooms={rooms} onPick={({ code }) => onJoin(code)} />;
}

function RoomList({ id, rooms, onPick }: { id: string; rooms: RoomListing[]; onPick(room: RoomListing): void }) {
  return (
    <ul class="rooms" data-testid={id}>
      {rooms.map((room) => (
        <li key={room.code}>
          <button type="button" onClick={() => onPick(room)}>
            <b>{room.title ?? findGame(room.game)?.title ?? room.game}</b>
            <small class="code">{showCode(room.code)}</small>
            {(room.locked || room.password) && <Icon name="lock" label={room.locked ? "Locked" : "Needs a password"} />}
            <span class="rooms-size">
              <Icon name="people" label="Players" /> {room.players}/{room.capacity}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
