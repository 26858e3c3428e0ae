import { useEffect, useState } from "preact/hooks";
import { type OwnerAccess, OwnerError } from "../../../net/owner";
import {
  deleteAllPupils,
  deletePupil,
  fetchReport,
  fetchReportCsv,
  type MarksReport,
  type ReportTable,
  type Scope,
} from "../../../net/report";
import { saveFile } from "../../../sdk/save-file";
import { Confirm } from "../../../sdk/ui/controls";
import { Icon } from "../../../sdk/ui/icons";
import { useOwnerView } from "../owner/owner-view";
import { StorageWarning } from "../owner/storage-warning";
import { Problem } from "../problem";
import { Summary, startOf } from "./figures";
import { type Filter, Filters, lastRound } from "./filters";
import { Sheet } from "./sheet";
import { MissedTable, Part, PupilsTable, RoundsTable, shownFacts } from "./tables";
import { TimesTables } from "./times-tables";
import { useReport } from "./use-report";

const refreshMs = 3000;
/** The server reads all of a room's marks for a report, so each so many add `refreshMs` to the time between two. */
const marksPerRefresh = 200_000;
const downloads: Record<ReportTable, string> = { pupils: "Pupils", facts: "Most missed", answers: "Every answer" };
const longDate = new Intl.DateTimeFormat(undefined, { dateStyle: "long" });

export interface Question {
  text: string;
  answer: number;
}

export interface ReportProps {
  access: OwnerAccess;
  /** Starts a round on some questions. Without it, the report offers none. */
  onPractise?(questions: Question[]): void;
}

function scopeOf({ round, pupil, since }: Filter, whole: MarksReport): Required<Scope> {
  return {
    round: round === lastRound ? (whole.rounds.at(-1)?.id ?? "") : round,
    pupil,
    from: round === "" && since ? new Date(`${since}T00:00`).toISOString() : "",
  };
}

function describe({ round, from }: Scope, whole: MarksReport): string {
  const chosen = whole.rounds.find(({ id }) => id === round);
  if (chosen) return `The round of ${startOf(chosen)}`;
  return from ? `All rounds since ${longDate.format(new Date(from))}` : "All rounds";
}

/** The marks of a room, for its owner. It follows them as they come in. */
export function Report({ access, onPractise }: ReportProps) {
  const [slowdown, setSlowdown] = useState(0);
  const owned = useOwnerView(access, refreshMs * (1 + slowdown));
  useEffect(() => setSlowdown(Math.floor((owned.view?.marks ?? 0) / marksPerRefresh)), [owned.view]);
  const [filter, setFilter] = useState<Filter>({ round: lastRound, pupil: "", since: "" });
  const [deletions, setDeletions] = useState(0);
  const [refusal, setRefusal] = useState<OwnerError>();
  const version = `${owned.view?.marks}/${deletions}`;
  const all = useReport(owned.view && `${access.code}/${access.key}`, version, () => fetchReport(access, {}));
  const scope = all.report && scopeOf(filter, all.report);
  const narrowed = scope && Object.values(scope).some(Boolean);
  const part = useReport(narrowed ? JSON.stringify(scope) : undefined, version, () => fetchReport(access, scope ?? {}));
  const shown = narrowed ? part.report : all.report;
  const pupil = all.report?.pupils.find(({ id }) => id === filter.pupil);
  const error = refusal ?? owned.error ?? all.error ?? part.error;

  const change = (to: Partial<Filter>) => setFilter({ ...filter, ...to });
  const attempt = (request: Promise<void>) => request.then(() => undefined, OwnerError.from).then(setRefusal);
  const download = async (table: ReportTable) =>
    saveFile(`volley-${table}`, "csv", await fetchReportCsv(access, scope ?? {}, table));
  const erase = async () => {
    await (pupil ? deletePupil(access, pupil.id) : deleteAllPupils(access));
    change({ round: filter.round && lastRound, pupil: "" });
    setDeletions((count) => count + 1);
  };

  return (
    <Sheet testId="report">
      {error && <Problem text={error.message} />}
      <StorageWarning text={owned.view?.warning} />
      {all.report?.attempts === 0 && <p>There are no marks yet. Start a round, and each answer appears here.</p>}
      {all.report && scope && all.report.attempts > 0 && (
        <>
          <Filters whole={all.report} filter={filter} onChange={change} />
          <h2 class="on-paper">
            <bdi>{[owned.view?.title, pupil?.name].filter(Boolean).join(": ") || "Marks"}</bdi>
            <small>{describe(scope, all.report)}</small>
          </h2>
          {shown && (
            <Findings report={shown} scope={scope} onPractise={onPractise} onOpen={(id) => change({ pupil: id })} />
          )}
          {shown && (
            <div class="section on-screen">
              <Keep download={(table) => attempt(download(table))} />
              <Delete key={filter.pupil} name={pupil?.name} erase={() => attempt(erase())} />
            </div>
          )}
        </>
      )}
      {!shown && !error && <small role="status">Loading…</small>}
    </Sheet>
  );
}

interface FindingsProps extends Pick<ReportProps, "onPractise"> {
  report: MarksReport;
  scope: Scope;
  onOpen(pupil: string): void;
}

function Findings({ report, scope, onPractise, onOpen }: FindingsProps) {
  if (report.attempts === 0) return <p>There are no answers in these rounds. Choose others above.</p>;
  const missed = report.missed.slice(0, shownFacts).map(({ text, answer }) => ({ text, answer }));
  const practise = onPractise && missed.length > 0 && (
    <button type="button" class="button primary on-screen" data-testid="practise" onClick={() => onPractise(missed)}>
      <Icon name="play" />
      Start a round on these
    </button>
  );
  return (
    <>
      <Summary figures={report} pupils={scope.pupil ? undefined : report.pupils.length} />
      <Part title="Most missed" action={practise}>
        <MissedTable report={report} />
      </Part>
      {!scope.pupil && (
        <Part title="Pupils" note="Speed is the mean time for a right answer. Places go by right answers.">
          <PupilsTable pupils={report.pupils} onOpen={onOpen} />
        </Part>
      )}
      <TimesTables products={report.tables} />
      {report.rounds.length > 1 && <RoundsTable rounds={report.rounds} />}
    </>
  );
}

function Keep({ download }: { download(table: ReportTable): void }) {
  return (
    <div class="buttons">
      <button type="button" class="button" data-testid="print" onClick={() => print()}>
        Print
      </button>
      {Object.entries(downloads).map(([table, label]) => (
        <button
          key={table}
          type="button"
          class="button"
          data-testid={`download-${table}`}
          onClick={() => download(table as ReportTable)}
        >
          <Icon name="download" />
          {label} (CSV)
        </button>
      ))}
    </div>
  );
}

/** Deletes the pupil of that name, or else everybody. */
function Delete({ name, erase }: { name: string | undefined; erase(): void }) {
  return (
    <div class="row" data-testid="delete-marks">
      <span>
        Delete {name === undefined ? "everything" : <bdi>{name}</bdi>}
        <small>
          {name === undefined
            ? "All marks, results and pupils' names go for good, with any class list. To delete one pupil, open them first."
            : "Their marks in every round go for good, and their name from the results and the room."}
        </small>
      </span>
      <Confirm label="Delete" again="Really delete?" onConfirm={erase} />
    </div>
  );
}
