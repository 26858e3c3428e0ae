import { useStore } from "../../../sdk/ui/hooks";
import type { Session } from "../../play/session";
import { EntryLabel } from "./entry";

/** The choices for the next match, if there is a vote. */
export function Vote({ session }: { session: Session }) {
  const { poll } = useStore(session.state);
  if (!poll?.choices.length) return null;
  const own = poll.votes.find(({ id }) => id === session.you?.id)?.choice;
  return (
    <fieldset class="vote" aria-label="Vote for the next match" data-testid="vote" inert={session.watching}>
      {poll.choices.map((entry, at) => {
        const votes = poll.votes.filter(({ choice }) => choice === at).length;
        return (
          <button
            key={at}
            type="button"
            class="button"
            aria-pressed={own === at}
            data-testid={`vote-${at}`}
            onClick={() => session.request({ verb: "vote", value: at })}
          >
            <EntryLabel entry={entry} again={at === 0 && poll.again} />
            {votes > 0 && (
              <b class="votes">
                {votes}
                <span class="unseen">{votes === 1 ? " vote" : " votes"}</span>
              </b>
            )}
          </button>
        );
      })}
    </fieldset>
  );
}
