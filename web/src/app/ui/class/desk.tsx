/** The teacher's page. It stands in for the match, which it does not draw. */
import { useEffect, useState } from "preact/hooks";
import { showCode } from "../../../net/code";
import type { OwnerAccess } from "../../../net/owner";
import { locate } from "../../../net/rooms";
import { Choices } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import type { Question } from "../../../wasm/class";
import type { Session } from "../../play/session";
import { useModule } from "../game-module";
import { useOwnerAccess } from "../menu/owner";
import { useOwnerView } from "../owner/owner-view";
import { StorageWarning } from "../owner/storage-warning";
import { usePage } from "../page";
import { Problem } from "../problem";
import { Refusal } from "../refusal";
import { Report } from "../report";
import { useStyleSheet } from "../style-sheet";
import css from "./desk.css";
import { PupilsPage } from "./pupils";
import { listRequests, questionLine } from "./requests";
import { RoundControls } from "./round-controls";
import { LessonPage, NamesPage, SettingsPage } from "./setup";

const pages = ["Pupils", "Lesson", "Names", "Report", "Settings"] as const;
const refusalMs = 12_000;
const storageCheckMs = 20_000;
const savingWarnings = {
  first: undefined,
  stalled: "The server is not saving marks, so the round is paused. It goes on by itself as soon as they are saved.",
  later: "Marks are not being saved yet. They will be when the server can, but are lost if it stops before then.",
};

export function Desk({ session }: { session: Session }) {
  const { lobby } = usePage();
  const { health } = useStore(session.uplink.state);
  const { lesson, match, class: state } = useStore(session.state);
  const module = useModule(match?.game ?? "");
  const access = useOwnerAccess(session);
  const [page, setPage] = useState<(typeof pages)[number]>("Pupils");
  useStyleSheet(css);
  const title = lobby.rooms.find(session.code)?.title || "Class";
  const practise = (questions: readonly Question[]) => {
    for (const request of listRequests("practise", questions.map(questionLine))) session.request(request);
    setPage("Pupils");
  };
  const leading = session.you?.leader === true;
  return (
    <main class="layer desk" data-testid="desk" data-scrolls>
      <header>
        <h1>
          <bdi>{title}</bdi>
          <small class="code" data-testid="room-code">
            {showCode(session.code)}
          </small>
        </h1>
        <span class="buttons">
          {access && <ProjectorButton access={access} />}
          <button
            type="button"
            class="quiet"
            data-testid="leave"
            onClick={() => (access ? lobby.classes() : lobby.front())}
          >
            {access ? "All classes" : "Leave"}
          </button>
        </span>
      </header>
      <fieldset class="desk-bar" disabled={health !== "open" || !leading}>
        <RoundControls session={session} />
        {health !== "open" && <Problem text="Reconnecting… The class and its marks are kept." />}
        {!leading && <Problem text="The teacher's link has been replaced. Open the new one to teach from here." />}
        <PassingRefusal session={session} />
      </fieldset>
      <StorageWarning text={state && savingWarnings[state.saving]} />
      {access && <OwnerNotes access={access} />}
      <Choices
        label="Page"
        value={page}
        onChange={setPage}
        choices={pages.filter((name) => access || name !== "Report").map((name) => ({ label: name, value: name }))}
      />
      {page === "Report" && access && <Report access={access} onPractise={practise} />}
      {page !== "Report" && lesson && leading && (
        <fieldset class={page === "Pupils" ? "stack" : "stack desk-form"} disabled={health !== "open"}>
          {page === "Pupils" && <PupilsPage session={session} />}
          {page === "Lesson" && <LessonPage session={session} module={module} lesson={lesson} />}
          {page === "Names" && <NamesPage session={session} lesson={lesson} />}
          {page === "Settings" && <SettingsPage session={session} />}
        </fieldset>
      )}
    </main>
  );
}

/** The page stays open all lesson, so a refusal goes once there has been time to read it. */
function PassingRefusal({ session }: { session: Session }) {
  const latest = useStore(session.log.state).lines.at(-1)?.key;
  const [read, setRead] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => setRead(latest), refusalMs);
    return () => clearTimeout(timer);
  }, [latest]);
  return <Refusal key={read} session={session} />;
}

function ProjectorButton({ access: { server, code } }: { access: OwnerAccess }) {
  const open = () =>
    window.open(locate(server, `r/${code}?projector`), "_blank", "noopener,popup,width=1280,height=720");
  return (
    <button type="button" class="button" data-testid="open-projector" onClick={open}>
      <Icon name="eye" />
      Projector
    </button>
  );
}

/** Warns of a server that is not saving, and keeps up the title that this browser lists the class under. */
function OwnerNotes({ access }: { access: OwnerAccess }) {
  const { rooms } = usePage().lobby;
  const { view } = useOwnerView(access, storageCheckMs);
  useEffect(() => {
    if (view) rooms.update(access.code, { title: view.title, class: true });
  }, [view?.title, view === undefined]);
  return <StorageWarning text={view?.warning} />;
}
