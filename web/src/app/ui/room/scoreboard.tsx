import { showCode } from "../../../net/code";
import { whole } from "../../../sdk/counts";
import type { Member } from "../../../sdk/frame";
import type { ScoreColumn } from "../../../sdk/game";
import { sidesOf, usualScores } from "../../../sdk/score-table";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import { Nameplate } from "../../../sdk/ui/nameplate";
import { findGame } from "../../games";
import type { Session } from "../../play/session";
import { teamLabel } from "../labels";
import { usePage } from "../page";

const lowFps = 30;
const highRttMs = 120;

/** A narrow screen has room for three of the game's columns. */
const columnClass = (index: number) => (index < 3 ? undefined : "spare");

/** Everyone, in the game's own columns. */
export function Scoreboard({ session }: { session: Session }) {
  const { members, match, module, settings, class: inClass } = useStore(session.state);
  const { focus } = usePage();
  const table = module?.scoreTable?.(match?.map ?? "", { endless: settings?.endless === true }) ?? usualScores();
  const { columns } = table;
  const shownToClass = members.filter(({ place, you, player }) => place > 0 || (you && player >= 0));
  return (
    <section
      class={inClass ? "panel scoreboard whole-names" : "panel scoreboard"}
      aria-label="Scores"
      data-testid="scoreboard"
    >
      <header>
        <h2>{findGame(match?.game ?? "")?.title}</h2>
        <span class="caption">
          Room <b class="code">{showCode(session.code)}</b>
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
            {columns.map(({ label }, index) => (
              <th key={label} class={columnClass(index)}>
                {label}
              </th>
            ))}
            <th class="machine">FPS</th>
            <th class="machine">Ping</th>
          </tr>
        </thead>
        {inClass && (
          <tbody>
            {shownToClass.map((member) => (
              <Row key={member.id} member={member} rank={member.place} columns={columns} />
            ))}
          </tbody>
        )}
        {sidesOf(inClass ? [] : members.filter(({ watcher }) => !watcher), table).map((side) => (
          <tbody key={side.team}>
            {side.team > 0 && (
              <TeamHeading name={teamLabel(module, side.team)} members={side.members} columns={columns} />
            )}
            {side.members.map((member, index) => (
              <Row key={member.id} member={member} rank={index + 1} columns={columns} />
            ))}
          </tbody>
        ))}
      </table>
      {members.length === 1 && !inClass && (
        <small>Nobody else is here yet. Open the menu to invite friends or add bots.</small>
      )}
    </section>
  );
}

interface Columns {
  columns: readonly ScoreColumn[];
}

/** Each column's sum for some members. */
function Cells({ members, columns }: Columns & { members: readonly Member[] }) {
  return (
    <>
      {columns.map(({ label, value, format = whole }, index) => (
        <td key={label} class={index === 0 ? "score" : columnClass(index)}>
          {format(members.reduce((sum, member) => sum + value(member), 0))}
        </td>
      ))}
    </>
  );
}

function TeamHeading({ name, members, columns }: Columns & { name: string; members: readonly Member[] }) {
  return (
    <tr class="side">
      <th class="words" scope="row" colSpan={2}>
        {name}
      </th>
      <Cells members={members} columns={columns} />
      <td class="machine" colSpan={2} />
    </tr>
  );
}

function Row({ member, rank, columns }: Columns & { member: Member; rank: number }) {
  const measured = !member.bot && !member.away;
  return (
    <tr class={member.you ? "you" : member.away ? "away" : undefined}>
      <td class="rank">{rank || ""}</td>
      <td class="words">
        <Nameplate member={member} />
      </td>
      <Cells members={[member]} columns={columns} />
      <td class={measured && member.fps < lowFps ? "machine warn" : "machine"}>{measured ? member.fps : "–"}</td>
      <td class={measured && member.rttMs > highRttMs ? "machine warn" : "machine"}>
        {measured ? `${Math.round(member.rttMs)} ms` : "–"}
      </td>
    </tr>
  );
}
