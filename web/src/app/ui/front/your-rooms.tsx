import { useEffect, useState } from "preact/hooks";
import { showCode } from "../../../net/code";
import type { VisitedRoom } from "../../../net/rooms";
import { countOf } from "../../../sdk/counts";
import { Section } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import { findGame } from "../../games";
import type { KnownRoom } from "../../store/known-rooms";
import { usePage } from "../page";
import type { OwnedPage } from "./owned-room";

const refreshMs = 10_000;
/** A room that is not kept is listed for this long after the server has stopped describing it. */
const goneListedMs = 24 * 60 * 60 * 1000;

/** What the server says of a room: null if it does not know it or the browser's proof, and undefined if it has not said. */
type Answer = VisitedRoom | null | undefined;

export interface YourRoomsProps {
  onJoin(code: string): void;
  onManage(code: string, page: OwnedPage): void;
}

/** The rooms that this browser owns or has played in. */
export function YourRooms(props: YourRoomsProps) {
  const { lobby } = usePage();
  const answers = useAnswers();
  useStore(lobby.rooms.state);
  const listed = lobby.rooms
    .all()
    .map((room) => ({ room, answer: answers.get(room.code) }))
    .filter(({ room, answer }) => isWorthListing(room, answer));
  if (listed.length === 0) return null;
  return (
    <Section title="Your rooms">
      <ul class="rooms your-rooms" data-testid="your-rooms">
        {listed.map(({ room, answer }) => (
          <Entry key={room.code} room={room} answer={answer} {...props} />
        ))}
      </ul>
    </Section>
  );
}

function useAnswers(): ReadonlyMap<string, Answer> {
  const { lobby } = usePage();
  const [answers, setAnswers] = useState(new Map<string, Answer>());
  useEffect(() => {
    const load = async () => {
      const rooms = lobby.rooms.all();
      const described = (await lobby.finder?.describe(rooms).catch(() => [])) ?? [];
      setAnswers(new Map(rooms.map(({ code }, at) => [described[at]?.code ?? code, described[at]])));
    };
    const timer = setInterval(() => document.hidden || load(), refreshMs);
    void load();
    return () => clearInterval(timer);
  }, [lobby]);
  return answers;
}

function isWorthListing({ ownerKey, seats, keep, visitedAt }: KnownRoom, answer: Answer): boolean {
  if (!ownerKey && !seats.some(({ name }) => name)) return false;
  const over = answer === null || (answer?.ended && !answer.results && !answer.marks);
  return !over || keep || Date.now() - visitedAt < goneListedMs;
}

function Entry({ room, answer, onJoin, onManage }: YourRoomsProps & { room: KnownRoom; answer: Answer }) {
  const { lobby } = usePage();
  const [forgetting, setForgetting] = useState(false);
  const { code, ownerKey } = room;
  const title = room.title || findGame(room.game ?? "")?.title || "Room";
  const open = () => {
    if (answer?.ended) onManage(code, answer.marks ? "report" : "history");
    // The invitation offers the seats of other people who have used this browser.
    else if (room.seats.length > 0 && !lobby.usualSeat(code)) lobby.front(code);
    else onJoin(code);
  };
  return (
    <li data-room={code}>
      <button type="button" class="your-room" data-testid="open-room" onClick={open}>
        <b dir="auto">{title}</b>
        <small class="code">{showCode(code)}</small>
        <small class={answer?.players ? "good" : undefined}>{describe(answer)}</small>
      </button>
      {ownerKey && Boolean(answer?.marks) && (
        <button type="button" data-testid="open-report" title="Report" onClick={() => onManage(code, "report")}>
          <Icon name="chart" label={`Report of ${title}`} />
        </button>
      )}
      {ownerKey && (
        <button
          type="button"
          data-testid="manage-room"
          title="Settings and history"
          onClick={() => onManage(code, "settings")}
        >
          <Icon name="sliders" label={`Settings and history of ${title}`} />
        </button>
      )}
      <button
        type="button"
        data-testid="forget-room"
        title="Forget"
        aria-expanded={forgetting}
        onClick={() => setForgetting(!forgetting)}
      >
        <Icon name="cross" label={`Forget ${title}`} />
      </button>
      {forgetting && (
        <div class="forgetting" data-testid="forgetting">
          <small>
            {ownerKey
              ? "The room stays, but this browser loses its owner's key for good."
              : "The room stays, and its link still works."}
          </small>
          <button type="button" class="button" onClick={() => lobby.rooms.forget(code)}>
            Forget
          </button>
        </div>
      )}
    </li>
  );
}

function describe(answer: Answer): string {
  if (answer === undefined) return "…";
  if (answer === null) return "Ended, or its link or password has changed";
  const { ended, results = 0, asleep, names = [], players } = answer;
  if (ended) return results === 0 ? "Ended" : `Ended, with ${countOf(results, "result", "results")}`;
  if (players === 0) return asleep ? "Asleep until somebody comes" : "Nobody is there now";
  const unnamed = players - names.length;
  if (names.length === 0) return `${players} playing`;
  return `Playing: ${names.join(", ")}${unnamed > 0 ? ` and ${unnamed} more` : ""}`;
}
