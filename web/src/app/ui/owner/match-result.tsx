import { useState } from "preact/hooks";
import type { ShownMatch, ShownPlayer } from "../../../net/results";
import { duration, whole } from "../../../sdk/counts";
import type { GameModule, ScoreColumn } from "../../../sdk/game";
import { figure, usualScores } from "../../../sdk/score-table";
import { Icon } from "../../../sdk/ui/icons";
import { findGame } from "../../games";
import { useModule } from "../game-module";
import { capitalise, mapLabel, teamLabel } from "../labels";

const dateAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** One finished match: a line that opens into its standings. */
export function MatchResult({ match, startsOpen }: { match: ShownMatch; startsOpen: boolean }) {
  const [open, setOpen] = useState(startsOpen);
  const module = useModule(match.game);
  const ended = new Date(match.endedAt);
  const seconds = (ended.getTime() - Date.parse(match.startedAt)) / 1000;
  return (
    <details class="result" open={open} data-testid="result" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="chevron" />
        <span>
          <b>
            {findGame(match.game)?.title ?? match.game}, {mapLabel(module, match.map)}
          </b>
          <small>
            <time dateTime={match.endedAt}>{dateAndTime.format(ended)}</time> · {duration({ seconds })}
          </small>
        </span>
        <bdi class="outcome truncated">{describeOutcome(match, module)}</bdi>
      </summary>
      {open && <Standings match={match} module={module} />}
    </details>
  );
}

function describeOutcome({ teamScores = [], players }: ShownMatch, module: GameModule | undefined): string {
  if (teamScores.length > 0) return teamScores.map((score, at) => `${teamLabel(module, at + 1)} ${score}`).join(" – ");
  const first = players.filter(({ place }) => place === 1);
  if (first.length > 1) return "A tie";
  return first[0] ? `${first[0].name} won` : "";
}

function figuresOf({ figures = [] }: ShownMatch, player: ShownPlayer): Record<string, number> {
  return Object.fromEntries(figures.map((name) => [name, Number(player[name])]));
}

/** The scoreboard's columns, and then the game's other figures that anybody has. */
function columnsOf(match: ShownMatch, module: GameModule | undefined): ScoreColumn[] {
  const { columns } = module?.scoreTable?.(match.map) ?? usualScores();
  const omitted = [...columns.map((column) => column.figure), ...(module?.hiddenFigures ?? [])];
  const others = (match.figures ?? []).filter(
    (name) => !omitted.includes(name) && match.players.some((player) => player[name]),
  );
  const inWords = (name: string) => capitalise(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
  const format = (value: number) => value.toLocaleString("en", { maximumFractionDigits: 2 });
  return [...columns, ...others.map((name) => figure(inWords(name), name, format))];
}

function Standings({ match, module }: { match: ShownMatch; module: GameModule | undefined }) {
  const columns = columnsOf(match, module);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="standings" tabIndex={0} data-scrolls>
      <table>
        <thead>
          <tr class="caption">
            <th class="words">Player</th>
            {columns.map(({ label }) => (
              <th key={label}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {match.players.map((player, at) => (
            <tr key={at}>
              <th class="words" scope="row">
                <span class="nameplate">
                  <small>{player.place}</small>
                  <bdi class="truncated">{player.name}</bdi>
                  {player.team > 0 && <span class="tag">{teamLabel(module, player.team)}</span>}
                  {player.bot && <span class="tag">Bot</span>}
                  {player.left && <span class="tag">Left</span>}
                </span>
              </th>
              {columns.map(({ label, value, format = whole }) => (
                <td key={label}>{format(value({ ...player, figures: figuresOf(match, player) }))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
