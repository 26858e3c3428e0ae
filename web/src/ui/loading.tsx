import { Logo } from "./icons";
import { usePage } from "./page";

const steps = ["Getting the game ready", "Finding the room", "Connecting to the host", "Building the map"] as const;

export function Loading({ step, code }: { step: 0 | 1 | 2 | 3; code: string }) {
  const { lobby } = usePage();
  return (
    <div class="layer curtain" data-testid="loading">
      <div class="loading">
        <Logo />
        <div class="progress" aria-hidden="true">
          <i style={{ width: `${(100 * (step + 1)) / (steps.length + 0.5)}%` }} />
        </div>
        <p role="status">
          {steps[step]}…{code && <small>Room {code}</small>}
        </p>
        <button type="button" class="quiet" onClick={() => lobby.front()}>
          Cancel
        </button>
      </div>
    </div>
  );
}
