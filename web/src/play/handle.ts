import type { Member, Point } from "../core/types";
import type { FailureCode } from "../net/failure";
import type { Transport } from "../net/link";
import type { Lobby, Place } from "./lobby";
import type { Screen } from "./screen";
import type { Session } from "./session";
import type { Sighting } from "./sightings";

export interface Player extends Member {
  /** Of the feet, as drawn now, or null when not in view. */
  position: Point | null;
  yaw: number | null;
}

/** Outside a room the names are null and the numbers 0. */
export interface Stats {
  room: string | null;
  game: string | null;
  transport: Transport | null;
  tick: number;
  rttMs: number;
  drawnBehindMs: number;
  stalenessMs: number;
  loss: number;
  mispredictions: number;
  snapshots: number;
  bytesIn: number;
  bytesOut: number;
  fps: number;
  drawCalls: number;
}

export interface Events {
  /** The host has answered. Reconnections do not repeat it. */
  open: { room: string };
  /** The stay in a room, or the attempt at one, is over. */
  close: { room: string; reason: FailureCode | "left" };
  roster: Player[];
}

/** What `mount` returns. */
export interface Handle {
  players(): Player[];
  /** Everything that the last frame drew, by the kinds of the game's generated layouts. */
  poses(): Sighting[];
  stats(): Stats;
  /** Returns the function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void;
  /** Leaves the room and frees everything. It is safe to call twice. */
  destroy(): void;
}

function players(session: Session | undefined): Player[] {
  if (!session) return [];
  const bodies = session.sightings.bodies();
  return session.state.value.members.map((member) => ({
    ...member,
    ...(bodies.get(member.player) ?? { position: null, yaw: null }),
  }));
}

function stats(session: Session | undefined, screen: Screen): Stats {
  const net = session?.stats();
  return {
    room: session?.code ?? null,
    game: session?.state.value.match?.game ?? null,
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

function reportSession(session: Session, emit: Emit): void {
  let before = session.state.value;
  session.state.watch((now) => {
    if (now.match && !before.match) emit("open", { room: session.code });
    if (now.members !== before.members) emit("roster", players(session));
    before = now;
  });
}

function reportPlaces(lobby: Lobby, emit: Emit): void {
  let before: Place = lobby.state.value.place;
  lobby.state.watch(({ place }) => {
    if (place.at === "room") reportSession(place.session, emit);
    else if (place.at === "failed") emit("close", { room: place.code, reason: place.failure.code });
    else if (before.at === "room") emit("close", { room: before.code, reason: "left" });
    before = place;
  });
}

export function makeHandle(lobby: Lobby, screen: Screen, destroy: () => void): Handle {
  // An EventTarget keeps a listener that throws from breaking the game or the other listeners.
  const events = new EventTarget();
  reportPlaces(lobby, (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail })));
  return {
    players: () => players(lobby.session),
    poses: () => lobby.session?.sightings.all() ?? [],
    stats: () => stats(lobby.session, screen),
    on(name, listener) {
      const hear = (event: Event) => listener((event as CustomEvent).detail);
      events.addEventListener(name, hear);
      return () => events.removeEventListener(name, hear);
    },
    destroy,
  };
}
