import { useEffect, useRef, useState } from "preact/hooks";
import { OwnerError } from "../../../net/owner";
import type { MarksReport } from "../../../net/report";

interface Fetched {
  of?: string;
  report?: MarksReport;
  error?: OwnerError;
}

const retryMs = 5000;

/**
 * The report that `of` names, fetched again when `version` changes or after a failure. A fetch is never overtaken by
 * another of the same report, so a large one still arrives while marks come in. With no `of`, nothing is fetched.
 */
export function useReport(of: string | undefined, version: unknown, load: () => Promise<MarksReport>): Fetched {
  const [fetched, setFetched] = useState<Fetched>({});
  const wanted = useRef({ of, version, load });
  wanted.current = { of, version, load };
  const refresh = useRef(() => {});
  useEffect(() => {
    let stopped = of === undefined;
    let busy = false;
    let retry: ReturnType<typeof setTimeout> | undefined;
    refresh.current = async () => {
      if (stopped || busy) return;
      busy = true;
      clearTimeout(retry);
      const asked = wanted.current;
      const answer = await asked.load().catch(OwnerError.from);
      busy = false;
      if (stopped) return;
      if (answer instanceof OwnerError) {
        setFetched((last) => ({ of, report: last.of === of ? last.report : undefined, error: answer }));
        if (!answer.final) retry = setTimeout(refresh.current, retryMs);
        return;
      }
      setFetched({ of, report: answer });
      if (wanted.current.version !== asked.version) refresh.current();
    };
    return () => {
      stopped = true;
      clearTimeout(retry);
    };
  }, [of]);
  useEffect(() => void refresh.current(), [of, version]);
  return fetched.of === of ? fetched : {};
}
