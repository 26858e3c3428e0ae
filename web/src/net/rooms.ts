/** The signalling server's HTTP routes. */
import { fieldsOf } from "../sdk/store/saved";
import { Failure, type FailureCode } from "./failure";

const patienceMs = 15_000;

export interface RoomListing {
  code: string;
  title?: string;
  game: string;
  map: string;
  players: number;
  capacity: number;
  locked: boolean;
  password: boolean;
  /** A player's tab runs it. */
  playerHosted?: boolean;
  keep?: boolean;
  asleep?: boolean;
  class?: boolean;
}

/** A room that the browser owns or has played in, and its proof of that. */
export interface Visit {
  code: string;
  token?: string;
  ticket?: string;
  ownerKey?: string;
}

export interface VisitedRoom extends RoomListing {
  /** Who is there now. */
  names?: string[];
  /** The count of its results. Only the owner is told this, and `ended`. */
  results?: number;
  marks?: number;
  ended?: boolean;
}

/** The most that the server describes at once. */
export const maxVisits = 50;

export interface MadeRoom {
  code: string;
  /** For a room that this tab is to host. */
  secret?: string;
  /** A drop-in room has no owner. */
  ownerKey?: string;
}

export interface NewRoom {
  game?: string;
  bots?: number;
  title?: string;
  /** It sleeps while it is empty, and does not end. */
  keep?: boolean;
  /** It stays in a warm-up until its leader starts. */
  wait?: boolean;
  /** It is a teacher's. */
  class?: boolean;
  public?: boolean;
  password?: string;
  /** Any public room of the game that has space will do. */
  dropIn?: boolean;
  /** This tab is to host it. */
  tab?: boolean;
  /** The server's own, where it has one. */
  createPassword?: string;
}

const failureByStatus: Readonly<Record<number, FailureCode>> = {
  400: "invalid",
  404: "unknown_room",
  429: "busy",
  503: "no_host",
};

export function locate(server: string, path: string): URL {
  return new URL(path, server.replace(/\/?$/, "/"));
}

async function call<T>(server: string, path: string, init: RequestInit = {}): Promise<T> {
  try {
    const response = await fetch(locate(server, path), { ...init, signal: AbortSignal.timeout(patienceMs) });
    if (response.ok) return await response.json();
    const { error, code } = fieldsOf(await response.json().catch(() => undefined));
    const detail = typeof error === "string" ? error : `HTTP ${response.status}`;
    if (code === "create_password" || code === "origin" || code === "ended" || code === "operator")
      throw new Failure(code, detail);
    throw new Failure(failureByStatus[response.status] ?? "unreachable", detail);
  } catch (error) {
    throw Failure.from(error, "unreachable");
  }
}

function post<T>(server: string, path: string, body: object): Promise<T> {
  const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return call(server, path, init);
}

export function createRoom(server: string, room: NewRoom): Promise<MadeRoom> {
  return post(server, "api/rooms", room);
}

export function describeVisits(server: string, rooms: Visit[]): Promise<(VisitedRoom | null)[]> {
  return post(server, "api/visits", { rooms });
}

export function findRoom(server: string, code: string): Promise<RoomListing> {
  return call(server, `api/rooms/${encodeURIComponent(code)}`);
}

export function publicRooms(server: string): Promise<RoomListing[]> {
  return call(server, "api/rooms");
}

/** Opens a player's socket to a room, or that of the tab that hosts it. */
export function openSocket(server: string, code: string, end: "socket" | "host" = "socket"): WebSocket {
  return new WebSocket(locate(server, `api/rooms/${encodeURIComponent(code)}/${end}`).href.replace(/^http/, "ws"));
}

/** The page that checks a player's connection, through that room if there is a code. */
export function checkUrl(server: string, code: string): string {
  return locate(server, code ? `check?room=${encodeURIComponent(code)}` : "check").href;
}
