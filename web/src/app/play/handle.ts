import type { Events, Handle, Player, Stats } from "../../api";
import type { Lobby, Place } from "./lobby";
import type { Screen } from "./screen";
import type { Session } from "./session";

export type { Handle };

function players(session: Session | undefined): Player[] {
  if (!session) return [];
  const bodies = session.lastFrame.bodies();
  const { members, table } = session.state.value;
  return members
    .filter(({ teacher }) => !teacher)
    .map((member) => ({
      ...member,
      points: table?.rows.find(({ id }) => id === member.id)?.points ?? 0,
      ...(bodies.get(member.player) ?? { position: null, yaw: null }),
    }));
}

function stats(session: Session | undefined, screen: Screen): Stats {
  const net = session?.stats();
  return {
    room: session?.code ?? null,
    game: session?.state.value.match?.game ?? null,
    view: session?.replays.state.value.view ?? "live",
    transport: session?.uplink.state.value.transport ?? null,
    tick: net?.tick ?? 0,
    rttMs: net?.rttMs ?? 0,
    drawnBehindMs: net?.drawnBehindMs ?? 0,
    stalenessMs: net?.stalenessMs ?? 0,
    loss: net?.loss ?? 0,
    mispredictions: net?.mispredictions ?? 0,
    snapshots: net?.snapshots ?? 0,
    bytesIn: net?.bytesIn ?? 0,
    bytesOut: net?.bytesOut ?? 0,
    fps: session?.fps ?? 0,
    drawCalls: session ? screen.drawCalls : 0,
  };
}

type Emit = <Name extends keyof Events>(name: Name, event: Events[Name]) => void;

/** The names of the events that anyone has listened for. A roster changes every second, and is dear to build. */
type Wanted = ReadonlySet<keyof Events>;

function reportSession(session: Session, emit: Emit, wanted: Wanted): void {
  let before = session.state.value;
  session.state.watch((now) => {
    if (now.match && !before.match) emit("open", { room: session.code });
    if (now.members !== before.members && wanted.has("roster")) emit("roster", players(session));
    before = now;
  });
}

function reportPlaces(lobby: Lobby, emit: Emit, wanted: Wanted): void {
  let before: Place = lobby.state.value.place;
  lobby.state.watch(({ place }) => {
    // A listener may itself join or leave a room.
    const left = before;
    before = place;
    if (place.at === "room") reportSession(place.session, emit, wanted);
    else if (place.at === "failed") emit("close", { room: place.code, reason: place.failure.code });
    else if (left.at === "room") emit("close", { room: left.session.code, reason: "left" });
  });
}

export function makeHandle(lobby: Lobby, screen: Screen, destroy: () => void): Handle {
  // An EventTarget keeps a listener that throws from breaking the game or the other listeners.
  const events = new EventTarget();
  const wanted = new Set<keyof Events>();
  reportPlaces(lobby, (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail })), wanted);
  return {
    players: () => players(lobby.session),
    poses: () => lobby.session?.lastFrame.all() ?? [],
    stats: () => stats(lobby.session, screen),
    on(name, listener) {
      const hear = (event: Event) => listener((event as CustomEvent).detail);
      wanted.add(name);
      events.addEventListener(name, hear);
      return () => events.removeEventListener(name, hear);
    },
    destroy,
  };
}
