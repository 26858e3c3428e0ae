import type { Member } from "../../core/types";
import { findGame } from "../../games/list";
import type { Session } from "../../play/session";
import { Choices, Confirm, Section } from "../controls";
import { useStore } from "../page";
import { Nameplate } from "../room/scoreboard";
import type { TabProps } from "./tab";

export function PlayersTab({ session }: TabProps) {
  const { members, match } = useStore(session.state);
  const teams = findGame(match?.game ?? "")?.teams ?? 0;
  // Scores reorder the roster, which would move a button from under the pointer.
  const steady = members.toSorted((a, b) => Number(a.bot) - Number(b.bot) || a.id - b.id);
  return (
    <>
      {teams > 0 && <Teams session={session} count={teams} />}
      <Section title={`${members.length} in the room`}>
        {steady.map((member) => (
          <div key={member.id} class="row" data-testid={`member-${member.id}`}>
            <Nameplate member={member} />
            {member.you && <small>You</small>}
            {session.you?.leader && !member.you && !member.bot && <Powers session={session} member={member} />}
          </div>
        ))}
      </Section>
    </>
  );
}

function Powers({ session, member: { id, away } }: { session: Session; member: Member }) {
  return (
    <span class="buttons">
      <button type="button" class="button" disabled={away} onClick={() => session.request({ verb: "lead", value: id })}>
        Make leader
      </button>
      <Confirm label="Kick" again="Really kick?" onConfirm={() => session.request({ verb: "kick", value: id })} />
    </span>
  );
}

function Teams({ session, count }: { session: Session; count: number }) {
  const choices = Array.from({ length: count }, (_, index) => ({ label: `Team ${index + 1}`, value: index + 1 }));
  return (
    <Section title="Your team">
      <Choices
        label="Your team"
        choices={choices}
        value={session.you?.team ?? 0}
        onChange={(value) => session.request({ verb: "team", value })}
      />
      {session.you?.leader && (
        <div class="buttons">
          <button type="button" class="button" onClick={() => session.request({ verb: "shuffle" })}>
            Shuffle the teams
          </button>
        </div>
      )}
    </Section>
  );
}
