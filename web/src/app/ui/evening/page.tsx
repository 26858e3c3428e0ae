import { Confirm, Section } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import type { Evening } from "../../../wasm/evening";
import type { Session } from "../../play/session";
import type { TabProps } from "../menu/tab";
import { usePage } from "../page";
import { PlanChoices } from "./plan";
import { Playlist } from "./playlist";
import { AllTime, Tonight } from "./tables";

/** The menu's page for the evening: what is to come, the points, and the room's past. */
export function EveningPage({ session }: TabProps) {
  const { evening, table } = useStore(session.state);
  if (!evening || !table) return null;
  const you = session.you;
  if (evening.stage === "podium") return <AllTime table={table} you={you?.id} />;
  return (
    <>
      <Section title="Up next">
        {you?.leader && <PlanChoices session={session} evening={evening} />}
        <Playlist session={session} queue={evening.queue} />
        <small>{evening.fixed ? "Then the podium." : "With nothing queued, everybody votes after each match."}</small>
        {you?.leader && <LeaderButtons session={session} evening={evening} />}
      </Section>
      <Tonight table={table} you={you?.id} />
      <AllTime table={table} you={you?.id} />
    </>
  );
}

function LeaderButtons({ session, evening: { stage, played } }: { session: Session; evening: Evening }) {
  const { focus } = usePage();
  const playing = stage === "playing" || stage === "suddenDeath";
  const andReturn = (request: Parameters<Session["request"]>[0]) => () => {
    session.request(request);
    focus.resume();
  };
  return (
    <div class="buttons">
      {stage === "warmUp" && (
        <button type="button" class="button primary" data-testid="start" onClick={andReturn({ verb: "begin" })}>
          Start
        </button>
      )}
      {playing && (
        <span data-testid="end-match">
          <Confirm label="End this match" again="Really end it?" onConfirm={andReturn({ verb: "end", value: 0 })} />
        </span>
      )}
      {(playing || played > 0) && (
        <span data-testid="crown">
          <Confirm label="Crown a winner" again="End the evening?" onConfirm={andReturn({ verb: "end", value: 1 })} />
        </span>
      )}
    </div>
  );
}
