import { Choices } from "../../../sdk/ui/controls";
import type { Evening } from "../../../wasm/evening";
import type { Session } from "../../play/session";

const plans = [...[15, 30, 45].map((value) => ({ label: `${value} min`, value })), { label: "Vote", value: 0 }];

/** The leader's choice of a ready-made playlist, or of a vote on each match. */
export function PlanChoices({ session, evening }: { session: Session; evening: Evening }) {
  const votes = evening.voted && !evening.fixed;
  return (
    <Choices
      label="Playlist"
      choices={plans}
      value={votes ? 0 : evening.plan || -1}
      onChange={(value) => session.request({ verb: "plan", value })}
    />
  );
}
