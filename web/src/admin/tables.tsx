import type { Host, Overview } from "./overview";
import { type Ask, drainHost, liftBan, resumeHost } from "./questions";

const states: Record<Host["state"], { word: string; tone: string }> = {
  ready: { word: "Ready", tone: "good" },
  drained: { word: "Drained", tone: "info" },
  closed: { word: "Taking no rooms", tone: "warn" },
  silent: { word: "Not answering", tone: "bad" },
};

export function showTime(time: string): string {
  return new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

export function Hosts({ hosts, ask }: { hosts: Host[]; ask: Ask }) {
  if (hosts.length === 0) return <p class="card">No host is connected. Start one with “volley host”.</p>;
  return (
    <div class="card">
      <table>
        <thead>
          <tr>
            <th class="words">Host</th>
            <th class="words">Address</th>
            <th class="words">State</th>
            <th>Rooms</th>
            <th>Load</th>
            <th>
              <span class="unseen">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {hosts.map((host) => {
            const question = host.state === "drained" ? resumeHost(host) : drainHost(host);
            return (
              <tr key={host.id}>
                <th scope="row" class="words">
                  {host.name}
                </th>
                <td class="words">{host.address}</td>
                <td class={`words ${states[host.state].tone}`}>{states[host.state].word}</td>
                <td data-unit={host.maxRooms === 1 ? "room" : "rooms"}>
                  {host.rooms} of {host.maxRooms}
                </td>
                <td data-unit="load">{host.loadPercent}%</td>
                <td class="acts">
                  <button type="button" class="button" data-testid="drain" onClick={() => ask(question)}>
                    {question.verb}
                    <span class="unseen"> {host.name}</span>
                  </button>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export function Bans({ bans, ask }: { bans: Overview["bans"]; ask: Ask }) {
  if (bans.length === 0) return <p class="card">Nobody is banned.</p>;
  return (
    <div class="card">
      <table>
        <thead>
          <tr>
            <th class="words">Address</th>
            <th class="words">Ends</th>
            <th>
              <span class="unseen">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {bans.map(({ address, until }) => (
            <tr key={address}>
              <th scope="row" class="words">
                {address}
              </th>
              <td class="words">{showTime(until)}</td>
              <td class="acts">
                <button type="button" class="button" data-testid="lift" onClick={() => ask(liftBan(address))}>
                  Lift<span class="unseen"> the ban on {address}</span>
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
