import type { Member } from "../../../sdk/frame";
import { Choices, Confirm, Section } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { Nameplate } from "../../../sdk/ui/nameplate";
import type { Session } from "../../play/session";
import { teamLabel } from "../labels";
import { AbsentHelpers, Kicked, Knocks } from "./people";
import type { TabProps } from "./tab";

export function PlayersTab({ session, module }: TabProps) {
  const { members, match } = useStore(session.state);
  const teams = match?.teams ?? 0;
  // Scores reorder the roster, which would move a button from under the pointer.
  const steady = members.toSorted((a, b) => a.team - b.team || Number(a.bot) - Number(b.bot) || a.id - b.id);
  return (
    <>
      <Knocks session={session} />
      {teams > 0 && !session.watching && <Teams session={session} module={module} count={teams} />}
      <Section title={`${members.length} in the room`}>
        {steady.map((member) => (
          <div key={member.id} class="row wraps" data-testid={`member-${member.id}`}>
            <Nameplate member={member} team={member.team > 0 ? teamLabel(module, member.team) : undefined} />
            {member.you && <small>You</small>}
            {!member.you && !member.bot && <Powers session={session} member={member} />}
          </div>
        ))}
        {session.you?.owner && <small>A helper leads while you are not here.</small>}
      </Section>
      <AbsentHelpers session={session} />
      <Kicked session={session} />
    </>
  );
}

/** What this player may do about another person. */
function Powers({ session, member }: { session: Session; member: Member }) {
  const { id, away, helper } = member;
  const muted = useStore(session.mutes.state).ids.includes(id);
  const { you } = session;
  if (!you) return null;
  const ask = (verb: "promote" | "demote" | "lead" | "kick") => () => session.request({ verb, value: id });
  return (
    <span class="buttons">
      <button type="button" class="button" data-testid="mute" onClick={() => session.mute(id, !muted)}>
        {muted ? "Unmute" : "Mute"}
      </button>
      {you.owner && !member.owner && !member.watcher && (
        <button type="button" class="button" data-testid="helper" onClick={ask(helper ? "demote" : "promote")}>
          {helper ? "Remove helper" : "Make helper"}
        </button>
      )}
      {you.leader && !member.leader && !member.watcher && rankOf(member) >= rankOf(you) && (
        <button type="button" class="button" disabled={away} onClick={ask("lead")}>
          Make leader
        </button>
      )}
      {you.leader && !member.owner && (you.owner || !helper) && (
        <Confirm label="Kick" again="Really kick?" onConfirm={ask("kick")} />
      )}
    </span>
  );
}

/** The host gives the lead only to someone of the highest rank that is there. */
function rankOf({ owner, helper }: Member): number {
  return owner ? 2 : Number(helper);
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
