import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Fact, MarksReport, ReportPupil, ReportRound } from "../../../net/report";
import { whole } from "../../../sdk/counts";
import { FigureCells, figureColumns, startOf } from "./figures";

/** The facts that are shown are those that one press practises. */
export const shownFacts = 10;
const shownWrongAnswers = 5;
const shownRounds = 12;

export function Part(props: { title: string; note?: string; action?: ComponentChildren; children: ComponentChildren }) {
  return (
    <section>
      <div class="report-heading">
        <h2>
          {props.title}
          {props.note && <small>{props.note}</small>}
        </h2>
        {props.action}
      </div>
      {props.children}
    </section>
  );
}

type Order = "name" | "place" | (typeof figureColumns)[number]["field"];

const alphabet = new Intl.Collator(undefined, { numeric: true });

export function PupilsTable({ pupils, onOpen }: { pupils: readonly ReportPupil[]; onOpen(id: string): void }) {
  const [order, setOrder] = useState<Order>("name");
  const sorted = pupils.toSorted(
    (a, b) => (order === "name" ? 0 : (a[order] ?? 0) - (b[order] ?? 0)) || alphabet.compare(a.name, b.name),
  );
  const heading = (label: string, field: Order) => (
    <th
      key={field}
      class={field === "name" ? "words" : undefined}
      aria-sort={field === order ? "ascending" : undefined}
    >
      <button type="button" onClick={() => setOrder(field)}>
        {label}
      </button>
    </th>
  );
  return (
    <table data-testid="report-pupils">
      <thead>
        <tr>
          {heading("Pupil", "name")}
          {figureColumns.map(({ label, field }) => heading(label, field))}
          {heading("Place", "place")}
        </tr>
      </thead>
      <tbody>
        {sorted.map((pupil) => (
          <tr key={pupil.id}>
            <th class="words" scope="row">
              <button type="button" onClick={() => onOpen(pupil.id)}>
                <bdi>{pupil.name}</bdi>
              </button>
            </th>
            <FigureCells figures={pupil} />
            <td>{pupil.place}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RoundsTable({ rounds }: { rounds: readonly ReportRound[] }) {
  return (
    <Part title="Round by round" note={rounds.length > shownRounds ? `The last ${shownRounds}` : undefined}>
      <table data-testid="report-rounds">
        <thead>
          <tr>
            <th class="words">Round</th>
            {figureColumns.map(({ label }) => (
              <th key={label}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds
            .slice(-shownRounds)
            .reverse()
            .map((round) => (
              <tr key={round.id}>
                <td class="words">{startOf(round)}</td>
                <FigureCells figures={round} />
              </tr>
            ))}
        </tbody>
      </table>
    </Part>
  );
}

export function MissedTable({ report: { missed, unattributed } }: { report: MarksReport }) {
  if (missed.length === 0 && unattributed === 0) return <p>Every answer was right.</p>;
  return (
    <table data-testid="report-missed">
      <thead>
        <tr>
          <th class="words">Question</th>
          <th>Answer</th>
          <th>Missed</th>
          <th class="words">Answered with</th>
        </tr>
      </thead>
      <tbody>
        {missed.slice(0, shownFacts).map((fact) => (
          <tr key={`${fact.text}/${fact.answer}`}>
            <th class="words" scope="row">
              <bdi>{fact.text}</bdi>
            </th>
            <td>{fact.answer}</td>
            <td>
              {whole(fact.attempts - fact.right)} of {whole(fact.attempts)}
            </td>
            <WrongAnswers fact={fact} />
          </tr>
        ))}
        {unattributed > 0 && (
          <tr>
            <td class="words" colSpan={2}>
              Question not known
            </td>
            <td>{whole(unattributed)}</td>
            <td />
          </tr>
        )}
      </tbody>
    </table>
  );
}

function WrongAnswers({ fact: { given } }: { fact: Fact }) {
  return (
    <td class="words">
      {given.slice(0, shownWrongAnswers).map(({ answer, times }) => (
        <span key={answer} class="report-given">
          {answer} {times > 1 && <small>({times} times)</small>}
        </span>
      ))}
      {given.length > shownWrongAnswers && "…"}
    </td>
  );
}
