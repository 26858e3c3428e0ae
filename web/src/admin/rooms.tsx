import { showCode } from "../net/code";
import type { Overview, Player, Room } from "./overview";
import { type Ask, ban, closeRoom, deleteRoom, removePlayer } from "./questions";

const pathNames: Readonly<Record<string, string>> = { direct: "Direct", relay: "Relay", websocket: "WebSocket" };

/** From these on, a player feels the link. */
const slowMs = 150;
const lossyPercent = 5;

interface RoomProps {
  overview: Overview;
  room: Room;
  ask: Ask;
}

export function RoomCard(props: RoomProps) {
  const { room, ask } = props;
  const { code, title, game, map, keep, host, inTab, people, capacity, players = [] } = room;
  const where = inTab
    ? "in a player's tab, which keeps its figures to itself"
    : host
      ? `on ${host}`
      : "waiting for a host";
  return (
    <article class="card" data-testid="room">
      <header>
        <div>
          <h3>
            <span class="code">{showCode(code)}</span> <bdi>{title}</bdi> {keep && <span class="tag">Kept</span>}
          </h3>
          <small>{[game, map, `${people} of ${capacity}`, where].filter(Boolean).join(" · ")}</small>
        </div>
        <div class="acts">
          <button type="button" class="button" data-testid="close" onClick={() => ask(closeRoom(room))}>
            Close<span class="unseen"> room {code}</span>
          </button>
          {keep && (
            <button type="button" class="button" onClick={() => ask(deleteRoom(room))}>
              Delete<span class="unseen"> room {code}</span>
            </button>
          )}
        </div>
      </header>
      {players.length > 0 && (
        <table>
          <thead>
            <tr>
              <th class="words">Player</th>
              <th class="words">Address</th>
              <th class="words">Path</th>
              <th>Round trip</th>
              <th>Loss</th>
              <th>
                <span class="unseen">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {players.map((player) => (
              <PlayerRow key={player.id} {...props} player={player} />
            ))}
          </tbody>
        </table>
      )}
    </article>
  );
}

function PlayerRow({ overview, room, ask, player }: RoomProps & { player: Player }) {
  const { name, address, hosting, link } = player;
  return (
    <tr data-testid="player">
      <th scope="row" class="words">
        <bdi>{name || "No name"}</bdi>
      </th>
      <td class="words">{address}</td>
      <td class="words">{hosting ? "Hosting" : link && (pathNames[link.path] ?? "Reconnecting")}</td>
      <td class={link && link.rttMs >= slowMs ? "warn" : ""}>{link && `${link.rttMs} ms`}</td>
      <td class={link && link.lossPercent >= lossyPercent ? "warn" : ""} data-unit="loss">
        {link && `${link.lossPercent}%`}
      </td>
      <td class="acts">
        <button type="button" class="button" data-testid="remove" onClick={() => ask(removePlayer(room, player))}>
          Remove<span class="unseen"> {name}</span>
        </button>
        {address && (
          <button type="button" class="button" data-testid="ban" onClick={() => ask(ban(overview, address))}>
            Ban<span class="unseen"> {address}</span>
          </button>
        )}
      </td>
    </tr>
  );
}
