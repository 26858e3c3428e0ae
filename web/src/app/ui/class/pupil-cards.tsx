/** What a class puts over a pupil's match. */
import { useState } from "preact/hooks";
import { maxPupilName } from "../../../generated/catalog";
import { useStore } from "../../../sdk/ui/hooks";
import type { Class } from "../../../wasm/class";
import type { Session } from "../../play/session";
import { Card, CardBody } from "../evening/card";
import { usePage } from "../page";
import { Refusal } from "../refusal";
import { useStyleSheet } from "../style-sheet";
import css from "./cards.css";

interface Props {
  session: Session;
  state: Class;
}

/** The card for a pupil who cannot play just now. */
export function ClassCard({ session, state }: Props) {
  useStyleSheet(css);
  if (state.claim) return <ClaimCard session={session} state={state} />;
  if (!state.mustPick) return <PausedCard stalled={state.saving === "stalled"} />;
  return (
    <Card name="pick-name" label="Your name">
      <header>
        <h2>Who are you?</h2>
        {state.paused && <b class="warn">Paused</b>}
      </header>
      <CardBody>
        <NameButtons session={session} free={state.free} absent={state.absent} />
      </CardBody>
      <Refusal session={session} />
      <small>
        Is your name missing? Tell your teacher that you are <bdi>{session.you?.name}</bdi>.
      </small>
    </Card>
  );
}

function PausedCard({ stalled }: { stalled: boolean }) {
  return (
    <Card name="paused" label="Paused">
      <h2>Paused</h2>
      <p role="alert">{stalled ? "Saving your answers." : "Look at your teacher."} The clock has stopped.</p>
    </Card>
  );
}

function ClaimCard({ session, state }: Props) {
  return (
    <Card name="claim" label="Waiting for your teacher">
      <h2>
        Are you <bdi>{state.claim}</bdi>?
      </h2>
      <p>Then wait for your teacher to say yes. You will get your marks back.</p>
      {state.paused && <b class="warn">Paused</b>}
      <footer>
        <small>
          For now you are <bdi>{session.you?.name}</bdi>.
        </small>
        <button
          type="button"
          class="button"
          data-testid="not-them"
          onClick={() => session.request({ verb: "claim", text: "" })}
        >
          No, I am someone else
        </button>
      </footer>
    </Card>
  );
}

const byName = new Intl.Collator(undefined, { numeric: true });

/** A name that is free is taken at once. That of an absent pupil takes the teacher's say. */
function NameButtons({ session, free, absent }: { session: Session } & Pick<Class, "free" | "absent">) {
  return (
    <div class="name-buttons" data-testid="names">
      {[...free, ...absent].sort(byName.compare).map((text) => (
        <button
          key={text}
          type="button"
          class="button"
          onClick={() => session.request({ verb: free.includes(text) ? "rename" : "claim", text })}
        >
          <bdi>{text}</bdi>
        </button>
      ))}
    </div>
  );
}

/** A pupil's own name, and the ways to change it that the class allows. */
export function OwnName({ session }: { session: Session }) {
  const state = useStore(session.state).class;
  const { lobby } = usePage();
  const [typed, setTyped] = useState("");
  const [looking, setLooking] = useState(false);
  useStyleSheet(css);
  if (!state) return null;
  const rename = (event: Event) => {
    event.preventDefault();
    if (typed.trim()) session.request({ verb: "rename", text: typed });
    setTyped("");
  };
  const changePerson = () => {
    lobby.front(session.code);
    lobby.changePerson();
  };
  return (
    <div class="section own-name">
      <h2 data-testid="own-name">
        You are <bdi>{session.you?.name}</bdi>
      </h2>
      {state.mayRename && (
        <form class="code-box" onSubmit={rename}>
          <input
            class="input"
            dir="auto"
            aria-label="Your name"
            placeholder="Not right? Type your name"
            autocomplete="off"
            data-testid="pupil-name"
            maxLength={maxPupilName}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            // The game would keep the focus, and take the keys.
            onMouseDown={(event) => event.stopPropagation()}
            onKeyDown={(event) => event.key === "Escape" || event.stopPropagation()}
          />
          <button type="submit" class="button">
            Change
          </button>
        </form>
      )}
      <Refusal key={session.you?.name} session={session} />
      {!state.mayRename && (
        <button type="button" class="quiet" data-testid="not-me" onClick={changePerson}>
          That is somebody else
        </button>
      )}
      {state.absent.length > 0 && (
        <button
          type="button"
          class="quiet"
          aria-expanded={looking}
          data-testid="was-here"
          onClick={() => setLooking(!looking)}
        >
          I was here before, on another device
        </button>
      )}
      {looking && <NameButtons session={session} free={[]} absent={state.absent} />}
    </div>
  );
}
