import type { Overview, Sample } from "./overview";

const minutes = 60;
const minuteMs = 60_000;

/** The totals, each over a bar for every minute of the last hour. */
export function Trends({ overview }: { overview: Overview }) {
  const { playerCount, roomCount, hosts } = overview;
  const busiest = Math.max(0, ...hosts.map(({ loadPercent }) => loadPercent));
  return (
    <div class="trends">
      <Trend overview={overview} label="Players" figure="players" now={playerCount} />
      <Trend overview={overview} label="Rooms" figure="rooms" now={roomCount} />
      <Trend overview={overview} label="Top load" figure="loadPercent" now={busiest} />
    </div>
  );
}

interface TrendProps {
  overview: Overview;
  label: string;
  figure: Exclude<keyof Sample, "time">;
  now: number;
}

function Trend({ overview: { history, time }, label, figure, now }: TrendProps) {
  const unit = figure === "loadPercent" ? "%" : "";
  const peak = Math.max(now, ...history.map((sample) => sample[figure]));
  const top = unit ? 100 : Math.max(peak, 1);
  const bars = history.map((sample) => {
    const age = Math.floor((Date.parse(time) - Date.parse(sample.time)) / minuteMs);
    return `M${minutes - 0.5 - age} 1V${1 - sample[figure] / top}`;
  });
  return (
    <section class="card trend" data-testid={figure}>
      <h2 class="caption">{label}</h2>
      <b>
        {now}
        {unit}
      </b>
      <svg viewBox={`0 0 ${minutes} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d={bars.join("")} />
      </svg>
      <small>
        Hour's peak {peak}
        {unit}
      </small>
    </section>
  );
}
