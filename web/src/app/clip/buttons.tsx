/** The buttons that start a clip. */
import { ticksPerSecond } from "../../generated/catalog";
import { Store } from "../../sdk/store/store";
import { useStore } from "../../sdk/ui/hooks";
import { Icon } from "../../sdk/ui/icons";
import type { ClipName } from "../../wasm/replay";
import type { Session } from "../play/session";
import { type Page, usePage } from "../ui/page";
import { Clip } from "./clip";
import type { ClipState } from "./handle";

const noClip = new Store<ClipState>({ step: "saved", seconds: 0, progress: 0, paused: false, note: "" });

/** No play of the match or kill cam is longer. */
const neededSeconds = 11;

export function useFilming(session: Session): boolean {
  const { clip } = useStore(session.replays.state);
  return useStore(clip?.state ?? noClip).step === "recording";
}

/** `what` follows the word "Save", which a narrow screen leaves out. */
export function SaveClip({ session, subject, what }: { session: Session; subject: ClipName; what: string }) {
  const page = usePage();
  const save = () => {
    const { evening } = session.state.value;
    const soonOver = evening?.until && evening.until - session.stats().tick < neededSeconds * ticksPerSecond;
    if (session.you?.leader && evening?.stage === "result" && soonOver) session.request({ verb: "hold" });
    begin(page, session, subject);
  };
  return (
    <button
      type="button"
      class="button"
      data-testid="save-clip"
      data-clip={subject}
      aria-label={`Save ${what}`}
      onClick={save}
    >
      <Icon name="download" />
      <span class="short-label">
        <span>Save </span>
        {what}
      </span>
    </button>
  );
}

/** Films the whole match's replay from here, until it is pressed again. */
export function RecordKey({ session, onStart }: { session: Session; onStart(): void }) {
  const page = usePage();
  const filming = useFilming(session);
  const label = filming ? "Stop and save the clip" : "Save a clip from here";
  const press = () => {
    if (filming) session.replays.state.value.clip?.finish();
    else if (begin(page, session, "match")) onStart();
  };
  return (
    <button
      type="button"
      class="button"
      aria-label={label}
      title={label}
      data-testid="save-clip"
      data-clip="match"
      onClick={press}
    >
      <i class={filming ? "clip-dot filming" : "clip-dot"} />
      Clip
    </button>
  );
}

/** One clip is made at a time. It reports whether this one is. */
function begin(page: Page, session: Session, subject: ClipName): boolean {
  const last = session.replays.state.value.clip;
  const step = last?.state.value.step;
  if (step === "recording" || step === "writing") return false;
  if (step === "ready") last?.save();
  page.screen.resumeSound();
  session.replays.state.update({ clip: new Clip(page, session, subject) });
  return true;
}
