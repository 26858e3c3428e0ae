/** The evening's points, the all-time table and the past evenings. */
import { countOf } from "../../../sdk/counts";
import { Section } from "../../../sdk/ui/controls";
import type { Table, TableRow } from "../../../wasm/evening";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
/** No real date is later, and one that a hosting tab has made up may be too late to write. */
const lastDate = 2 ** 36;

export const dateOf = (unixSeconds = 0) =>
  unixSeconds > 0 && unixSeconds < lastDate ? dates.format(unixSeconds * 1000) : "";

type Column = readonly [label: string, figure: "points" | "wins" | "evenings" | "crowns" | "total"];

function Rows({ rows, columns, you }: { rows: readonly TableRow[]; columns: readonly Column[]; you?: number }) {
  return (
    <table class="placings">
      <thead>
        <tr class="caption">
          <th class="rank">#</th>
          <th class="words">Player</th>
          {columns.map(([label]) => (
            <th key={label}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} class={row.id === you ? "you" : undefined}>
            <td class="rank">{row.place}</td>
            <td class="words">
              <span class="nameplate">
                <bdi class="truncated">{row.name}</bdi>
              </span>
            </td>
            {columns.map(([label, figure]) => (
              <td key={label}>{row[figure]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Evenings won come first, and then points. */
function allTime(rows: readonly TableRow[]): TableRow[] {
  const compare = (a: TableRow, b: TableRow) => b.crowns - a.crowns || b.total - a.total;
  const sorted = rows.filter(({ evenings }) => evenings > 0).sort(compare);
  return sorted.map((row) => ({ ...row, place: 1 + sorted.findIndex((other) => compare(other, row) === 0) }));
}

export function Tonight({ table, you }: { table: Table; you?: number }) {
  const rows = table.rows.filter(({ place }) => place > 0);
  const columns: Column[] = [
    ["Wins", "wins"],
    ["Points", "points"],
  ];
  return (
    <Section title="This evening">
      {rows.length > 0 ? (
        <Rows rows={rows} columns={columns} you={you} />
      ) : (
        <small>Points add up here after each match.</small>
      )}
    </Section>
  );
}

export function AllTime({ table: { rows, past }, you }: { table: Table; you?: number }) {
  if (past.length === 0) return null;
  const columns: Column[] = [
    ["Played", "evenings"],
    ["Won", "crowns"],
    ["Points", "total"],
  ];
  return (
    <div class="stack" data-testid="all-time-table">
      <Section title="All time">
        <Rows rows={allTime(rows)} columns={columns} you={you} />
      </Section>
      <Section title="Past evenings">
        <ul class="past-evenings">
          {past.toReversed().map(({ date, matches, people, best }, at) => (
            <li key={at}>
              <small>
                {[dateOf(date), countOf(matches, "match", "matches"), countOf(people, "player", "players")]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
              {best.map(({ name, place, points }) => (
                <span key={name} data-place={place}>
                  {place}. <bdi>{name}</bdi> <b>{points}</b>
                </span>
              ))}
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
