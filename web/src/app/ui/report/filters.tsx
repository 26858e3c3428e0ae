import type { MarksReport } from "../../../net/report";
import { startOf } from "./figures";

/** What a report is to show. Each field is empty for everything. `since` is a local date, as YYYY-MM-DD. */
export interface Filter {
  round: string;
  pupil: string;
  since: string;
}

/** The round of a filter that follows the class from one to the next. No round has it for an id. */
export const lastRound = "last";

interface Props {
  /** The report of all rounds and pupils, which has the choices. */
  whole: MarksReport;
  filter: Filter;
  onChange(change: Partial<Filter>): void;
}

export function Filters({ whole, filter, onChange }: Props) {
  const rounds = whole.rounds.map((round, at) => ({ id: round.id, name: `Round ${at + 1}: ${startOf(round)}` }));
  const choice = (label: string, field: "round" | "pupil", options: { id: string; name: string }[]) => (
    <label>
      <small>{label}</small>
      <select
        class="input"
        data-testid={`report-${field}`}
        value={filter[field]}
        onChange={({ currentTarget }) => onChange({ [field]: currentTarget.value })}
      >
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <div class="report-filters on-screen">
      {choice("Rounds", "round", [
        { id: lastRound, name: "The last round" },
        { id: "", name: "All rounds" },
        ...rounds.reverse(),
      ])}
      {filter.round === "" && (
        <label>
          <small>Since, such as the start of term</small>
          <input
            type="date"
            class="input"
            max="9999-12-31"
            value={filter.since}
            onChange={({ currentTarget }) => onChange({ since: currentTarget.value })}
          />
        </label>
      )}
      {choice("Pupils", "pupil", [{ id: "", name: "The whole class" }, ...whole.pupils])}
    </div>
  );
}
