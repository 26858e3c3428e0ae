import { Confirm } from "../../../sdk/ui/controls";
import { useRefresh } from "../../../sdk/ui/hooks";
import type { TabProps } from "./tab";

export function StatisticsTab({ session, module }: TabProps) {
  useRefresh(500);
  const statistics = session.statistics();
  const match = session.tally();
  const allTime = statistics.allTime();
  return (
    <>
      <table class="statistics" data-testid="statistics">
        <thead>
          <tr class="caption">
            <th class="words">Measure</th>
            <th>This match</th>
            <th>All time</th>
          </tr>
        </thead>
        <tbody>
          {module.statistics.map((line) => (
            <tr key={line.label}>
              <th class="words" scope="row">
                {line.label}
              </th>
              <td>{line.format(match)}</td>
              <td>{line.format(allTime)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <small>All-time figures are kept in this browser.</small>
        <Confirm label="Clear all time" again="Really clear?" onConfirm={() => statistics.clear()} />
      </div>
    </>
  );
}
