import type { OwnerAccess } from "../../../net/owner";
import { fetchOwnReport } from "../../../net/report";
import { Problem } from "../problem";
import { Summary } from "./figures";
import { Sheet } from "./sheet";
import { MissedTable, Part, RoundsTable } from "./tables";
import { TimesTables } from "./times-tables";
import { useReport } from "./use-report";

/** A pupil's own marks. The key is their pass. */
export function OwnReport({ access }: { access: OwnerAccess }) {
  const { report, error } = useReport(access.key, 0, () => fetchOwnReport(access, {}));
  return (
    <Sheet testId="own-report">
      {error && <Problem text={error.message} />}
      {!report && !error && <small role="status">Loading…</small>}
      {report?.attempts === 0 && <p>Your marks appear here once you have answered in a round.</p>}
      {report && report.attempts > 0 && (
        <>
          <Summary figures={report} />
          <RoundsTable rounds={report.rounds} />
          <Part title="Worth practising">
            <MissedTable report={report} />
          </Part>
          <TimesTables products={report.tables} />
          <small>Only you and the room's owner can see these.</small>
        </>
      )}
    </Sheet>
  );
}
