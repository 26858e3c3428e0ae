/** What the whole class sees, in a window of the teacher's. It has no controls but a replay's, and never shows who is last. */
import { formatClock } from "../../../sdk/readouts";
import { useStore } from "../../../sdk/ui/hooks";
import type { Session } from "../../play/session";
import { BigCode, siteOf } from "../big-code";
import { useSecondsLeft } from "../evening/countdown";
import { QrCode } from "../qr-code";
import { ReplayStage } from "../replay/stage";
import { useStyleSheet } from "../style-sheet";
import css from "./projector.css";

interface Props {
  session: Session;
}

export function Projector({ session }: Props) {
  const { evening, module, class: state } = useStore(session.state);
  const { watching } = useStore(session.replays.state);
  const { health } = useStore(session.uplink.state);
  useStyleSheet(css);
  const stage = evening?.stage;
  const fillScreen = () => document.documentElement.requestFullscreen?.().catch(() => undefined);
  return (
    <main class="layer projector" data-testid="projector" onDblClick={fillScreen}>
      {state?.paused ? (
        <h1 class="panel projector-word" data-testid="paused">
          Paused
        </h1>
      ) : (
        <>
          {stage === "warmUp" && <Arrivals session={session} />}
          {stage === "countdown" && <Countdown session={session} />}
          {module && <ReplayStage session={session} />}
          {watching && <h1 class="unseen">Replay</h1>}
          {stage === "result" && !watching && <Outcome session={session} />}
        </>
      )}
      {(stage === "playing" || stage === "suddenDeath") && <Side session={session} />}
      {health !== "open" && <p class="chip bad">Reconnecting…</p>}
    </main>
  );
}

function Arrivals({ session }: Props) {
  const { invite } = session.uplink.state.value;
  const rows = session.state.value.register?.rows ?? [];
  const here = rows.filter(({ state }) => state === "connected").sort((a, b) => a.id - b.id);
  return (
    <section class="panel projector-lobby">
      <div>
        <QrCode text={invite} />
        <p>
          Scan, or go to <b>{siteOf(invite)}</b> and type
        </p>
        <BigCode code={session.code} />
      </div>
      <div>
        <h1>{here.length === 0 ? "Waiting for the class" : `${here.length} here`}</h1>
        <ul data-testid="gathered" data-crowded={here.length > 36}>
          {here.map(({ id, name }) => (
            <li key={id}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

function Countdown({ session }: Props) {
  return <h1 class="panel projector-word">{useSecondsLeft(session)}</h1>;
}

function Leaders({ lines }: { lines: readonly { id: number; name: string; place: number; score: number }[] }) {
  return (
    <ol class="leaders" data-testid="leaders">
      {lines
        .filter(({ place }) => place > 0)
        .map(({ id, name, place, score }) => (
          <li key={id} data-place={place}>
            <span>{place}</span>
            <bdi>{name}</bdi>
            <b>{score}</b>
          </li>
        ))}
    </ol>
  );
}

/** What the whole class has done, to which everyone adds. */
function Together({ session }: Props) {
  const right = session.state.value.register?.rows.reduce((sum, row) => sum + row.right, 0) ?? 0;
  return (
    <p data-testid="together">
      <b class="good">{right}</b> right {right === 1 ? "answer" : "answers"} together
    </p>
  );
}

function Side({ session }: Props) {
  const { members, register } = session.state.value;
  const seconds = register?.secondsLeft ?? 0;
  return (
    <aside class="panel projector-side">
      {seconds > 0 && <b role="timer">{formatClock(seconds)}</b>}
      <Together session={session} />
      <Leaders lines={members} />
      <footer>
        <small>Join at {siteOf(session.uplink.state.value.invite)}</small>
        <BigCode code={session.code} />
      </footer>
    </aside>
  );
}

function Outcome({ session }: Props) {
  return (
    <section class="panel projector-result" data-testid="match-result">
      <h1>Well done, everyone</h1>
      <Together session={session} />
      <Leaders lines={session.state.value.result?.lines ?? []} />
    </section>
  );
}
