/** How a match ended, in every game, and what comes next. */
import { whole } from "../../../sdk/counts";
import { usualScores } from "../../../sdk/score-table";
import { Confirm } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import type { Result } from "../../../wasm/evening";
import { findGame } from "../../games";
import type { Session } from "../../play/session";
import { mapLabel, teamLabel } from "../labels";
import { Card, CardBody } from "./card";
import { useSecondsLeft } from "./countdown";
import { EntryLabel } from "./entry";
import { verdictOf } from "./outcome";
import { Vote } from "./vote";

interface Props {
  session: Session;
  result: Result;
}

const classVerdict = { title: "Well done", detail: "", won: true };

export function ResultCard({ session, result }: Props) {
  const { match, module, evening, class: inClass } = useStore(session.state);
  if (!match || !evening) return null;
  const teams = Array.from({ length: match.teams }, (_, at) => teamLabel(module, at + 1));
  const { title, detail, won } = inClass ? classVerdict : verdictOf(result, session.you?.id, teams);
  const { played, queue, fixed } = evening;
  const count = fixed ? `Match ${played} of ${played + queue.length}` : played > 1 && `Match ${played}`;
  return (
    <Card name="match-result" label="Result" sudden wholeNames={inClass !== undefined}>
      <header>
        <h2 class={won ? "won truncated" : "truncated"} data-testid="verdict">
          {title}
        </h2>
        {detail && <b>{detail}</b>}
        <small>
          {[count, `${findGame(match.game)?.title}, ${mapLabel(module, match.map)}`].filter(Boolean).join(" · ")}
        </small>
      </header>
      <CardBody>
        <Standings session={session} result={result} />
        {result.awards.length > 0 && <Awards awards={result.awards} />}
      </CardBody>
      <Vote session={session} />
      <Next session={session} />
    </Card>
  );
}

function Standings({ session, result: { lines } }: Props) {
  const { match, module, members, table, class: inClass } = session.state.value;
  const shown = inClass ? lines : lines.filter(({ bot, left }) => !(bot && left));
  const { columns } = module?.scoreTable?.(match?.map ?? "") ?? usualScores();
  return (
    <table class="placings" data-testid="standings">
      <thead>
        <tr class="caption">
          <th class="rank">#</th>
          <th class="words">Player</th>
          {columns.map(({ label }, at) => (
            <th key={label} class={at > 0 ? "minor" : undefined}>
              {label}
            </th>
          ))}
          {!inClass && <th colSpan={2}>Points</th>}
        </tr>
      </thead>
      <tbody>
        {shown.map((line) => {
          const member = members.find(({ id }) => id === line.id);
          const total = table?.rows.find(({ id }) => id === line.id);
          const credit = (total?.gained ?? 0) - line.points;
          return (
            <tr key={line.id} class={member?.you ? "you" : line.bot ? "bot" : undefined}>
              <td class="rank">{line.place || ""}</td>
              <td class="words">
                <span class="nameplate">
                  <i style={{ background: member?.color ?? "var(--color-hover)" }} />
                  <bdi class="truncated">{line.name}</bdi>
                  {line.bot && <span class="tag">Bot</span>}
                  {line.left && <span class="tag">Left</span>}
                  {credit > 0 && <span class="tag info">+{credit} catch-up</span>}
                </span>
              </td>
              {columns.map(({ label, value, format = whole }, at) => (
                <td key={label} class={at > 0 ? "minor" : undefined}>
                  {format(value(line))}
                </td>
              ))}
              {!inClass && <td class="gained">{line.points > 0 && `+${line.points}`}</td>}
              {!inClass && <td class="total">{total?.points}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Awards({ awards }: Pick<Result, "awards">) {
  return (
    <ul class="awards" aria-label="Awards" data-testid="awards">
      {awards.map(({ title, unit, winner, figure }) => (
        <li key={title}>
          <Icon name="star" />
          <span>
            <span class="caption">{title}</span>
            <bdi class="truncated">{winner.name}</bdi>
            <small>
              {whole(figure)} {unit}
            </small>
          </span>
        </li>
      ))}
    </ul>
  );
}

function Next({ session }: { session: Session }) {
  const { evening, class: inClass } = useStore(session.state);
  const seconds = useSecondsLeft(session);
  const next = evening?.queue[0];
  const last = evening?.fixed && !next;
  const what = last ? "Podium" : "Next match";
  return (
    <footer>
      {next && <EntryLabel entry={next} />}
      <small role="timer">
        {seconds ? `${what} in ${seconds}` : `Waiting for ${inClass ? "your teacher" : "the leader"}`}
      </small>
      {session.you?.leader && (
        <span class="buttons">
          {seconds && (
            <button type="button" class="quiet" data-testid="hold" onClick={() => session.request({ verb: "hold" })}>
              Wait
            </button>
          )}
          {!evening?.fixed && (
            <span data-testid="crown">
              <Confirm
                label="Crown a winner"
                again="End the evening?"
                onConfirm={() => session.request({ verb: "end", value: 1 })}
              />
            </span>
          )}
          <button
            type="button"
            class="button primary"
            data-testid="next"
            onClick={() => session.request({ verb: "begin" })}
          >
            {last ? "Podium" : "Next"}
          </button>
        </span>
      )}
    </footer>
  );
}
