/** The end of the evening. */
import { useEffect } from "preact/hooks";
import { countOf } from "../../../sdk/counts";
import { useStore } from "../../../sdk/ui/hooks";
import { Logo } from "../../../sdk/ui/icons";
import type { TableRow } from "../../../wasm/evening";
import type { Session } from "../../play/session";
import { usePage } from "../page";
import { Card, CardBody } from "./card";
import { listNames } from "./outcome";
import { sounds } from "./sounds";
import { dateOf } from "./tables";

/** Ties may put more than three people on it. */
const mostSteps = 4;
const confetti = Array.from({ length: 36 }, (_, at) => ({ "--x": (at * 37) % 100, "--turn": (at * 61) % 100 }));

export function Podium({ session }: { session: Session }) {
  const { focus, screen } = usePage();
  const { table, evening } = useStore(session.state);
  useEffect(() => screen.play(sounds.fanfare), [screen]);
  const rows = table?.rows.filter(({ place }) => place > 0) ?? [];
  const steps = rows.filter(({ place }) => place <= 3).slice(0, mostSteps);
  const winners = rows.filter(({ place }) => place === 1);
  const title = `${listNames(winners)} ${winners.length === 1 ? "wins the evening" : "share the evening"}`;
  const details = [dateOf(table?.past.at(-1)?.date), countOf(evening?.played ?? 0, "match", "matches")];
  return (
    <Card name="podium" label="Podium" sudden>
      <div class="confetti" aria-hidden="true">
        {confetti.map((style, at) => (
          <i key={at} style={style} />
        ))}
      </div>
      <header>
        <Logo />
        <h2 data-testid="verdict">{winners.length > 0 ? title : "The evening is over"}</h2>
        <small>{details.filter(Boolean).join(" · ")}</small>
      </header>
      <CardBody>
        <ol class="steps">
          {steps.map((row, at) => (
            // The first stands in the middle, and the others to its left and right in turn.
            <Step key={row.id} row={row} order={at % 2 === 1 ? -at : at} />
          ))}
        </ol>
        {rows.length > steps.length && (
          <ol class="also-ran">
            {rows.slice(steps.length).map(({ id, place, name, points }) => (
              <li key={id} class={id === session.you?.id ? "you" : undefined}>
                {place}. <bdi class="truncated">{name}</bdi> <b>{points}</b>
              </li>
            ))}
          </ol>
        )}
      </CardBody>
      <footer>
        {!session.watching && (
          <button type="button" class="quiet" data-testid="all-time" onClick={() => focus.enter("menu", "evening")}>
            All-time table
          </button>
        )}
        {session.you?.leader && (
          <button type="button" class="button" data-testid="next" onClick={() => session.request({ verb: "begin" })}>
            Another evening
          </button>
        )}
      </footer>
    </Card>
  );
}

function Step({ row: { place, name, points, wins }, order }: { row: TableRow; order: number }) {
  return (
    <li data-place={place} style={{ order }}>
      <bdi class="truncated">{name}</bdi>
      <Figure cheering={place === 1} />
      <div class="step">
        <b>{place}</b>
        <span>
          {countOf(points, "point", "points")}
          {wins > 0 && <small>{countOf(wins, "win", "wins")}</small>}
        </span>
      </div>
    </li>
  );
}

function Figure({ cheering }: { cheering: boolean }) {
  return (
    <svg class="figure" viewBox="0 0 60 78" aria-hidden="true">
      <path class="limbs" d={`M25 56v18M35 56v18${cheering ? "M21 38 9 23M39 38l12-15" : "M20 38l-7 15M40 38l9-13"}`} />
      <rect class="body" x="18" y="32" width="24" height="27" rx="6" />
      <rect class="head" x="20" y="12" width="20" height="19" rx="6" />
      <rect class="visor" x="23" y="18" width="14" height="5" rx="2.5" />
      {cheering && <path class="body" d="m21 11-2-10 6 4 5-5 5 5 6-4-2 10z" />}
    </svg>
  );
}
