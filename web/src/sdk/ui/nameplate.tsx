import type { Member } from "../frame";
import { Icon } from "./icons";

/** A member's colour, name and condition. */
export function Nameplate({ member, team }: { member: Member; team?: string }) {
  return (
    <span class="nameplate">
      <i style={{ background: member.player === -1 ? "var(--color-hover)" : member.color }} />
      <bdi class="truncated">{member.name}</bdi>
      {member.leader && <Icon name="crown" label="Leader" />}
      {member.owner && <Icon name="key" label="Owner" />}
      {member.helper && !member.owner && <Icon name="shield" label="Helper" />}
      {team && <span class="tag">{team}</span>}
      {member.bot && <span class="tag">Bot</span>}
      {member.player === -1 && <span class="tag info">Watching</span>}
      {member.away ? <span class="tag warn">Away</span> : member.down && <span class="tag bad">Down</span>}
    </span>
  );
}
