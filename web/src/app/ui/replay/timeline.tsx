import { useMemo } from "preact/hooks";
import { ticksPerSecond } from "../../../generated/catalog";
import { formatClock } from "../../../sdk/readouts";
import { useStore } from "../../../sdk/ui/hooks";
import type { Recording } from "../../../wasm/replay";
import type { Remote } from "./remote";

/** The whole match as a slider, marked with its kills and captures. Those of the followed player stand out. */
export function Timeline({ remote }: { remote: Remote }) {
  const { recording } = remote;
  const { at, player } = useStore(remote.state);
  const [seconds, length] = [(at - recording.from) / ticksPerSecond, (recording.to - recording.from) / ticksPerSecond];
  const [clock, end] = [formatClock(Math.floor(seconds)), formatClock(Math.floor(length))];
  const marks = useMemo(() => <Marks recording={recording} player={player} />, [recording, player]);
  return (
    <div class="replay-timeline">
      <b data-testid="replay-clock">{clock}</b>
      <div class="slider">
        {marks}
        <input
          type="range"
          aria-label="Time in the match"
          aria-valuetext={`${clock} of ${end}`}
          data-testid="replay-timeline"
          min={0}
          max={length}
          step={0.25}
          value={seconds}
          style={{ "--filled": `${(100 * seconds) / length}%` }}
          // The HUD cancels a mouse button, to keep the keyboard with the game, and that would stop a drag.
          onMouseDown={(event) => event.stopPropagation()}
          onInput={({ currentTarget }) => remote.seek(recording.from + currentTarget.valueAsNumber * ticksPerSecond)}
        />
      </div>
      <small>{end}</small>
    </div>
  );
}

function Marks({ recording: { moments, from, to }, player }: { recording: Recording; player: number }) {
  return (
    <div class="replay-marks" aria-hidden="true">
      {moments.map(({ kind, at, by }, index) => (
        <i
          key={index}
          class={by === player && by >= 0 ? "theirs" : undefined}
          data-kind={kind}
          style={{ left: `${(100 * (at - from)) / (to - from)}%` }}
        />
      ))}
    </div>
  );
}
