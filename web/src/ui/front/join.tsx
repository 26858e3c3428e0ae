import { useEffect, useState } from "preact/hooks";
import { findGame } from "../../games/list";
import { codeLength, publicRooms, type RoomListing, readCode } from "../../net/rooms";
import { Section } from "../controls";
import { Icon } from "../icons";
import { usePage } from "../page";

const refreshMs = 5000;

interface Props {
  onJoin(code: string): void;
}

export function JoinPanel({ onJoin }: Props) {
  return (
    <aside class="panel join">
      <Section title="Have a code?">
        <CodeBox onJoin={onJoin} />
      </Section>
      <Section title="Public rooms">
        <PublicRooms onJoin={onJoin} />
      </Section>
    </aside>
  );
}

function CodeBox({ onJoin }: Props) {
  const [code, setCode] = useState("");
  const type = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    currentTarget.value = readCode(currentTarget.value).slice(0, codeLength);
    setCode(currentTarget.value);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    onJoin(code);
  };
  return (
    <form class="code-box" onSubmit={submit}>
      <input
        class="input code"
        aria-label="Room code"
        data-testid="code"
        placeholder={"•".repeat(codeLength)}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={code}
        onInput={type}
      />
      <button type="submit" class="button" data-testid="join" disabled={code.length < codeLength}>
        Join
      </button>
    </form>
  );
}

function usePublicRooms(): RoomListing[] | "loading" | "failed" {
  const { server } = usePage();
  const [rooms, setRooms] = useState<RoomListing[] | "loading" | "failed">("loading");
  useEffect(() => {
    const load = () => publicRooms(server).then(setRooms, () => setRooms("failed"));
    const timer = setInterval(() => document.hidden || load(), refreshMs);
    void load();
    return () => clearInterval(timer);
  }, [server]);
  return rooms;
}

function PublicRooms({ onJoin }: Props) {
  const rooms = usePublicRooms();
  if (rooms === "loading") return <small>Looking…</small>;
  if (rooms === "failed") return <small>The server is not answering.</small>;
  if (rooms.length === 0) return <small>None just now. Make yours public and it shows here.</small>;
  return (
    <ul class="rooms" data-testid="public-rooms">
      {rooms.map((room) => (
        <li key={room.code}>
          <button type="button" disabled={room.locked} onClick={() => onJoin(room.code)}>
            <b>{findGame(room.game)?.title ?? room.game}</b>
            <small class="code">{room.code}</small>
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
