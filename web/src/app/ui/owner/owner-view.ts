import { useEffect, useRef, useState } from "preact/hooks";
import { describeRoom, type OwnerAccess, OwnerError, type OwnerView } from "../../../net/owner";

/** A room as its owner sees it, asked for every so often. `show` takes the answer to a change. */
export function useOwnerView({ server, code, key }: OwnerAccess, everyMs: number) {
  const [state, setState] = useState<{ view?: OwnerView; error?: OwnerError }>({});
  const changes = useRef(0);
  useEffect(() => {
    let stopped = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = async () => {
      const changesBefore = changes.current;
      const answer = await describeRoom({ server, code, key }).catch(OwnerError.from);
      if (stopped) return;
      const failed = answer instanceof OwnerError;
      // An answer that a change has overtaken is out of date.
      if (changes.current === changesBefore)
        setState(({ view }) => (failed ? { view, error: answer } : { view: answer }));
      if (!failed || !answer.final) timer = setTimeout(ask, everyMs);
    };
    void ask();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [server, code, key, everyMs]);
  const show = (view: OwnerView) => {
    changes.current++;
    setState({ view });
  };
  return { ...state, show };
}
