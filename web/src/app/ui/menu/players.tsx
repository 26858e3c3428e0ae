import type { Member } from "../../../sdk/frame";
import { Choices, Confirm, Section } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { Nameplate } from "../../../sdk/ui/nameplate";
import type { Session } from "../../play/session";
import { teamLabel } from "../labels";
import type { TabProps } from "./tab";

export function PlayersTab({ session, module }: TabProps) {
  const { members, match } = useStore(session.state);
  const teams = match?.teams ?? 0;
  // Scores reorder the roster, which would move a button from under the pointer.
  const steady = members.toSorted((a, b) => a.team - b.team || Number(a.bot) - Number(b.bot) || a.id - b.id);
  return (
    <>
      {teams > 0 && <Teams session={session} module={module} count={teams} />}
      <Section title={`${members.length} in the room`}>
        {steady.map((member) => (
          <div key={member.id} class="row wraps" data-testid={`member-${member.id}`}>
            <Nameplate member={member} team={member.team > 0 ? teamLabel(module, member.team) : undefined} />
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

function Teams({ session, module, count }: TabProps & { count: number }) {
  const choices = Array.from({ length: count }, (_, index) => ({
    label: teamLabel(module, index + 1),
    value: index + 1,
  }));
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
