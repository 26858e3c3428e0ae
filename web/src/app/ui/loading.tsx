import { showCode } from "../../net/code";
import { useStore } from "../../sdk/ui/hooks";
import { Logo } from "../../sdk/ui/icons";
import { coreProgress } from "../../wasm/load";
import { usePage } from "./page";

const steps = ["Getting the game ready", "Finding the room", "Connecting to the host", "Building the map"] as const;

/** The share of the bar that the core's download fills, as it is most of the wait. */
const downloadShare = 0.7;

export function Loading({ step, code }: { step: 0 | 1 | 2 | 3; code: string }) {
  const { lobby } = usePage();
  const { share } = useStore(coreProgress);
  const percent = Math.round(100 * (downloadShare * share + ((1 - downloadShare) * step) / steps.length));
  return (
    <div class="layer curtain" data-testid="loading">
      <div class="loading">
        <Logo />
        <div class="progress" role="progressbar" aria-label="Loading" aria-valuenow={percent}>
          <i style={{ width: `${percent}%` }} />
        </div>
        <p role="status">
          {lobby.knocking ? (
            <span data-testid="knocking">Knocking. Waiting for the leader to let you in</span>
          ) : (
            steps[step]
          )}
          …{code && <small class="names-code">Room {showCode(code)}</small>}
        </p>
        <button type="button" class="quiet" onClick={() => lobby.front()}>
          Cancel
        </button>
      </div>
    </div>
  );
}
