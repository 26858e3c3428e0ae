import { Key } from "../../../sdk/ui/controls";
import { useRefresh, useStore } from "../../../sdk/ui/hooks";
import type { Techniques } from "../../../wasm/types";
import { historyLength, type Series, techniques } from "../../play/lab";
import { usePage } from "../page";

export const techniqueLabels: Record<keyof Techniques, string> = {
  prediction: "Prediction",
  interpolation: "Interpolation",
  lagCompensation: "Lag compensation",
};

const kilobytes = (series: Series) => (series.lastSecond() / 1000).toFixed(1);

/** The net lab over the match: twelve seconds of the link, and the keys that change it. */
export function LabPanel() {
  const { lab, lobby } = usePage();
  const state = useStore(lab.state);
  useRefresh(200);
  return (
    <section class="panel lab" aria-label="Net lab" data-testid="lab">
      <h2 class="caption">
        Net lab <span>{lobby.session?.uplink.state.value.transport}</span>
      </h2>
      <Graph label="Round trip" series={lab.rttMs} floor={100} value={`${Math.round(lab.rttMs.newest)} ms`} />
      <Graph label="Loss" series={lab.lossPercent} floor={10} value={`${lab.lossPercent.newest.toFixed(1)}%`} />
      <Graph
        label="Staleness"
        series={lab.stalenessMs}
        floor={100}
        value={`${Math.round(lab.stalenessMs.newest)} ms`}
      />
      <Graph label="Down" series={lab.bytesIn} floor={1000} value={`${kilobytes(lab.bytesIn)} KB/s`} />
      <Graph label="Up" series={lab.bytesOut} floor={1000} value={`${kilobytes(lab.bytesOut)} KB/s`} />
      <Graph
        label="Corrections"
        series={lab.corrections}
        floor={3}
        value={`${Math.round(lab.corrections.lastSecond())}/s`}
      />
      <p>
        Others drawn behind <b>{Math.round(lab.drawnBehindMs)} ms</b>
      </p>
      {techniques.map((name) => (
        <p key={name}>
          <Key action={name} /> {techniqueLabels[name]}
          <b class={state[name] ? "good" : "bad"}>{state[name] ? "on" : "off"}</b>
        </p>
      ))}
      <p>
        <Key action="lessLag" /> <Key action="moreLag" /> Added lag <b>{state.lagMs} ms</b>
      </p>
      <p>
        <Key action="lessLoss" /> <Key action="moreLoss" /> Added loss <b>{state.lossPercent}%</b>
      </p>
    </section>
  );
}

/** `floor` is the least that the graph's top stands for, so that a quiet link draws a low line. */
function Graph({ label, series, floor, value }: { label: string; series: Series; floor: number; value: string }) {
  const top = Math.max(floor, ...series.samples) * 1.1;
  const line = Array.from(series.samples, (sample, x) => `${x},${(1 - sample / top).toFixed(3)}`).join(" ");
  return (
    <div class="graph">
      {label}
      <svg viewBox={`0 0 ${historyLength - 1} 1`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,1 ${line} ${historyLength - 1},1`} />
        <polyline points={line} />
      </svg>
      <b>{value}</b>
    </div>
  );
}
