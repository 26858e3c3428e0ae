import { useEffect, useRef, useState } from "preact/hooks";
import { fetchResults, OwnerError, type OwnerView } from "../../../net/owner";
import type { ShownMatch } from "../../../net/results";
import { countOf } from "../../../sdk/counts";
import { saveFile } from "../../../sdk/save-file";
import { Choices } from "../../../sdk/ui/controls";
import { Icon } from "../../../sdk/ui/icons";
import { Problem } from "../problem";
import { Report, type ReportProps } from "../report/report";
import { MatchResult } from "./match-result";
import { useOwnerView } from "./owner-view";
import { resultsCsv } from "./results-csv";
import { StorageWarning } from "./storage-warning";

const refreshMs = 2000;
const pageSize = 25;

interface StoredProps extends ReportProps {
  /** It rises when a match ends, for a caller that can tell. */
  endedMatches?: number;
}

const parts = [
  { value: "matches", label: "Matches" },
  { value: "report", label: "Report on the marks" },
] as const;

export type HistoryProps =
  | StoredProps
  /** The oldest is first. */
  | { results: readonly ShownMatch[] };

/** A room's finished matches, from its server or from a list. */
export function History(props: HistoryProps) {
  return (
    <div class="stack" data-testid="history">
      {"results" in props ? <Matches results={props.results} /> : <Stored {...props} />}
    </div>
  );
}

function Stored(props: StoredProps) {
  const { view, error } = useOwnerView(props.access, refreshMs);
  const [part, setPart] = useState<(typeof parts)[number]["value"]>("matches");
  return (
    <>
      {(view?.marks || part === "report") && <Choices label="Show" choices={parts} value={part} onChange={setPart} />}
      {part === "report" ? <Report {...props} /> : <StoredMatches {...props} view={view} error={error} />}
    </>
  );
}

function StoredMatches({
  access,
  endedMatches = 0,
  view,
  error,
}: StoredProps & { view?: OwnerView; error?: OwnerError }) {
  const [fetched, setFetched] = useState<{ results?: ShownMatch[]; error?: OwnerError }>({});
  const [tries, setTries] = useState(0);
  // The count of results stands still in a room that has as many as it may, so the end of a match is a cue too.
  const ended = useDelayed(endedMatches, refreshMs);
  const count = view?.results;
  useEffect(() => {
    if (count === undefined) return;
    let wanted = true;
    fetchResults(access).then(
      (results) => wanted && setFetched({ results }),
      (cause) => wanted && setFetched(({ results }) => ({ results, error: OwnerError.from(cause) })),
    );
    return () => {
      wanted = false;
    };
  }, [count, ended, tries, access.key]);
  return (
    <>
      {error && <Problem text={error.message} />}
      {!error && fetched.error && <Problem text={fetched.error.message} retry={() => setTries(tries + 1)} />}
      <StorageWarning text={view?.warning} />
      {fetched.results && <Matches results={fetched.results} />}
      {!fetched.results && !error && !fetched.error && <small role="status">Loading…</small>}
    </>
  );
}

function useDelayed(value: number, delayMs: number): number {
  const [delayed, setDelayed] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDelayed(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return delayed;
}

function Matches({ results }: { results: readonly ShownMatch[] }) {
  const [wantedPage, setPage] = useState(0);
  const top = useRef<HTMLDivElement>(null);
  if (results.length === 0)
    return <p>No match has finished here yet. Play one to its end, and it appears on this page.</p>;
  const pages = Math.ceil(results.length / pageSize);
  const page = Math.min(wantedPage, pages - 1);
  const end = results.length - page * pageSize;
  const start = Math.max(end - pageSize, 0);
  const turnTo = (to: number) => {
    setPage(to);
    top.current?.scrollIntoView({ block: "nearest" });
  };
  return (
    <>
      <div ref={top} class="row wraps">
        <b>{countOf(results.length, "match", "matches")}</b>
        <span class="buttons">
          <Download format="csv" write={() => resultsCsv(results)} />
          <Download format="json" write={() => JSON.stringify(results)} />
        </span>
      </div>
      <div class="section">
        {results
          .slice(start, end)
          .map((match, at) => (
            <MatchResult
              key={`${match.endedAt}/${start + at}`}
              match={match}
              startsOpen={start + at === results.length - 1}
            />
          ))
          .reverse()}
      </div>
      {pages > 1 && <Pager page={page} pages={pages} turnTo={turnTo} />}
    </>
  );
}

function Download({ format, write }: { format: "csv" | "json"; write(): string }) {
  const name = format.toUpperCase();
  return (
    <button
      type="button"
      class="button"
      aria-label={`Download as ${name}`}
      data-testid={`download-${format}`}
      onClick={() => saveFile("volley-results", format, write())}
    >
      <Icon name="download" />
      {name}
    </button>
  );
}

/** Pages count from 0, which has the newest matches. */
function Pager({ page, pages, turnTo }: { page: number; pages: number; turnTo(page: number): void }) {
  const turns = { Newest: 0, Newer: page - 1, Older: page + 1, Oldest: pages - 1 };
  return (
    <div class="row wraps" data-testid="pager">
      <small role="status">
        Page {page + 1} of {pages}
      </small>
      <span class="buttons">
        {Object.entries(turns).map(([label, to]) => (
          <button
            key={label}
            type="button"
            class="button"
            disabled={to === page || to < 0 || to >= pages}
            onClick={() => turnTo(to)}
          >
            {label}
          </button>
        ))}
      </span>
    </div>
  );
}
