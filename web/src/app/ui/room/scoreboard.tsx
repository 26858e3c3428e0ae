import type { Member } from "../../../sdk/frame";
import type { GameModule } from "../../../sdk/game";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import { Nameplate } from "../../../sdk/ui/nameplate";
import { findGame } from "../../games";
import type { Session } from "../../play/session";
import { teamLabel } from "../labels";
import { usePage } from "../page";

const lowFps = 30;
const highRttMs = 120;

/** Everyone by team, in the host's order. */
export function Scoreboard({ session }: { session: Session }) {
  const { members, match, module } = useStore(session.state);
  const { focus } = usePage();
  return (
    <section class="panel scoreboard" aria-label="Scores" data-testid="scoreboard">
      <header>
        <h2>{findGame(match?.game ?? "")?.title}</h2>
        <span class="caption">
          Room <b class="code">{session.code}</b>
        </span>
        {focus.device === "touch" && (
          <button type="button" class="button" data-testid="close-scores" onClick={() => focus.showScores(false)}>
            <Icon name="cross" label="Close" />
          </button>
        )}
      </header>
      <table>
        <thead>
          <tr class="caption">
            <th class="rank">#</th>
            <th class="words">Player</th>
            <th>Score</th>
            <th>{module?.scoreLabels?.kills ?? "Kills"}</th>
            <th>{module?.scoreLabels?.deaths ?? "Deaths"}</th>
            <th class="machine">FPS</th>
            <th class="machine">Ping</th>
          </tr>
        </thead>
        {sidesOf(members).map((side) => (
          <tbody key={side[0]?.team}>
            <TeamHeading side={side} module={module} />
            {side.map((member, index) => (
              <Row key={member.id} member={member} rank={index + 1} />
            ))}
          </tbody>
        ))}
      </table>
      {members.length === 1 && <small>Nobody else is here yet. Open the menu to invite friends or add bots.</small>}
    </section>
  );
}

/** The members of each team, and last those who have none. */
function sidesOf(members: readonly Member[]): Member[][] {
  const teams = [...new Set(members.map(({ team }) => team))].sort((a, b) => (a || Infinity) - (b || Infinity));
  return teams.map((team) => members.filter((member) => member.team === team));
}

function TeamHeading({ side, module }: { side: readonly Member[]; module: GameModule | undefined }) {
  const team = side[0]?.team;
  if (!team) return null;
  const total = (count: "score" | "kills" | "deaths") => side.reduce((sum, member) => sum + member[count], 0);
  return (
    <tr class="side">
      <th class="words" scope="row" colSpan={2}>
        {teamLabel(module, team)}
      </th>
      <td>{total("score").toLocaleString()}</td>
      <td>{total("kills")}</td>
      <td>{total("deaths")}</td>
      <td class="machine" colSpan={2} />
    </tr>
  );
}

function Row({ member, rank }: { member: Member; rank: number }) {
  const measured = !member.bot && !member.away;
  return (
    <tr class={member.you ? "you" : member.away ? "away" : undefined}>
      <td class="rank">{rank}</td>
      <td class="words">
        <Nameplate member={member} />
      </td>
      <td class="score">{member.score.toLocaleString()}</td>
      <td>{member.kills}</td>
      <td>{member.deaths}</td>
      <td class={measured && member.fps < lowFps ? "machine warn" : "machine"}>{measured ? member.fps : "–"}</td>
      <td class={measured && member.rttMs > highRttMs ? "machine warn" : "machine"}>
        {measured ? `${Math.round(member.rttMs)} ms` : "–"}
      </td>
    </tr>
  );
}
