/** The table of everyone's accuracy and speed, and its download. */

import { cssColor, saveFile } from "../../../sdk";
import { Icon, Nameplate } from "../../../sdk/ui";
import { operations } from "../palette";
import { accuracyOf, csvOf, type Marks, type Row, totalOf } from "./marks";

function MarksCell({ marks }: { marks: Marks }) {
  const accuracy = accuracyOf(marks);
  if (accuracy === undefined) return <td class="su-untried">–</td>;
  return (
    <td>
      <div class="su-marks" style={{ "--share": accuracy / 100 }}>
        <b>{accuracy}%</b>
        <span class="su-tries">
          {marks.right}/{marks.right + marks.wrong}
        </span>
        <span>{marks.right > 0 ? `${marks.seconds.toFixed(1)} s` : "–"}</span>
      </div>
    </td>
  );
}

export function ResultsTable({ rows }: { rows: readonly Row[] }) {
  const people = rows.filter(({ member }) => !member.bot);
  return (
    <table class="su-table" data-testid="marks">
      <thead>
        <tr>
          <th class="su-rank">#</th>
          <th class="words">Player</th>
          <th class="su-points">Score</th>
          {operations.map(({ name, sign, tint }) => (
            <th key={name} class="su-operation" aria-label={name}>
              <i style={{ background: cssColor(tint) }}>{sign}</i>
              <span>{name}</span>
            </th>
          ))}
        </tr>
        {people.length > 1 && (
          <tr class="su-class">
            <th class="words" scope="row" colSpan={3}>
              All {people.length} people
            </th>
            {operations.map(({ name }, operation) => (
              <MarksCell key={name} marks={totalOf(people.flatMap(({ marks }) => marks[operation] ?? []))} />
            ))}
          </tr>
        )}
      </thead>
      <tbody>
        {rows.map(({ member, marks }, n) => (
          <tr key={member.id} class={member.you ? "su-you" : undefined}>
            <td class="su-rank">
              <span>{n + 1}</span>
            </td>
            <td class="words">
              <Nameplate member={{ ...member, down: false }} />
            </td>
            <td class="su-points">{member.score.toLocaleString()}</td>
            {marks.map((each, operation) => (
              <MarksCell key={operation} marks={each} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DownloadButton({ rows }: { rows: readonly Row[] }) {
  return (
    <button
      type="button"
      class="button"
      data-testid="download"
      aria-label="Download as CSV"
      onClick={() => saveFile("sums", "csv", csvOf(rows))}
    >
      <Icon name="download" />
      CSV
    </button>
  );
}
