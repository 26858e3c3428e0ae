import type { Figures, ReportRound } from "../../../net/report";
import { whole } from "../../../sdk/counts";

const dateAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const percent = ({ accuracy }: Figures) => `${accuracy}%`;
export const speed = ({ right, seconds }: Figures) => (right > 0 ? `${seconds.toFixed(1)} s` : "–");
export const startOf = ({ startedAt }: ReportRound) => dateAndTime.format(new Date(startedAt));

export function Summary({ figures, pupils }: { figures: Figures; pupils?: number }) {
  const shown = {
    ...(pupils && { Pupils: whole(pupils) }),
    Answers: whole(figures.attempts),
    Right: percent(figures),
    "Time for a right answer": speed(figures),
  };
  return (
    <dl class="report-figures" data-testid="report-summary">
      {Object.entries(shown).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The columns that a table of pupils and one of rounds share. */
export const figureColumns = [
  { label: "Answers", field: "attempts", show: ({ attempts }: Figures) => whole(attempts) },
  { label: "Right", field: "right", show: ({ right }: Figures) => whole(right) },
  { label: "Accuracy", field: "accuracy", show: percent },
  { label: "Speed", field: "seconds", show: speed },
] as const;

export function FigureCells({ figures }: { figures: Figures }) {
  return (
    <>
      {figureColumns.map(({ label, show }) => (
        <td key={label}>{show(figures)}</td>
      ))}
    </>
  );
}
