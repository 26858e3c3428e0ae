import type { Request } from "../../../sdk/frame";
import { formatClock } from "../../../sdk/readouts";
import { Confirm } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import type { Session } from "../../play/session";

const stageWords = {
  warmUp: "Waiting for you to start",
  countdown: "Starting…",
  playing: "In play",
  suddenDeath: "Sudden death",
  result: "The round is over",
  podium: "The round is over",
};

/** How far the round has got, and what the teacher can do about it. */
export function RoundControls({ session }: { session: Session }) {
  const { evening, register, class: state } = useStore(session.state);
  const stage = evening?.stage ?? "warmUp";
  const inPlay = stage === "playing" || stage === "suddenDeath";
  const seconds = register?.secondsLeft ?? 0;
  const stalled = state?.saving === "stalled";
  const button = (id: string, label: string, request: Request, primary = false) => (
    <button
      key={id}
      type="button"
      class={primary ? "button primary" : "button"}
      data-testid={id}
      onClick={() => session.request(request)}
    >
      {label}
    </button>
  );
  return (
    <div class="round-controls">
      <p>
        {inPlay && seconds > 0 && (
          <b role="timer" data-testid="clock">
            {formatClock(seconds)}
          </b>
        )}
        <span class={state?.paused ? "warn" : undefined} role="status" data-testid="stage">
          {state?.paused ? "Paused" : stageWords[stage]}
          {state?.practising && <small>A practice round. Your lesson comes back after it.</small>}
        </span>
      </p>
      <span class="buttons">
        {stage === "warmUp" && button("start", "Start", { verb: "begin" }, true)}
        {stage === "result" && button("start", "Start another round", { verb: "begin" }, true)}
        {stage === "result" && button("gather", "Back to the warm-up", { verb: "gather" })}
        {stalled && (
          <span data-testid="play-on">
            <Confirm
              label="Play on without saving"
              again="Risk losing marks?"
              onConfirm={() => session.request({ verb: "playOn" })}
            />
          </span>
        )}
        {stage !== "result" &&
          !stalled &&
          button("pause", state?.paused ? "Go on" : "Pause", { verb: "pause", value: Number(!state?.paused) }, inPlay)}
        {inPlay && seconds > 0 && button("extend", "Add a minute", { verb: "extend" })}
        {inPlay && (
          <span data-testid="end">
            <Confirm label="End" again="End the round?" onConfirm={() => session.request({ verb: "end", value: 0 })} />
          </span>
        )}
      </span>
    </div>
  );
}
