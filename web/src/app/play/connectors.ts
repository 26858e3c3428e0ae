import { isOfflineCode } from "../../net/code";
import type { EarlySocket } from "../../net/early-socket";
import { Failure } from "../../net/failure";
import { GivenSocket, type SocketSource } from "../../net/given-socket";
import type { Connector } from "../../net/link";
import { findRoom } from "../../net/rooms";
import type { Caller, RouteLimit } from "../../net/server-link";
import type { Options } from "../../sdk/store/options";
import { getLocalStorage } from "../../sdk/store/saved";
import type { Store } from "../../sdk/store/store";
import { engine } from "../../tabhost/engine";
import type { RoomSetup } from "../../tabhost/messages";
import { OfflineRoom } from "../../tabhost/offline-room";
import { SavedRoom } from "../../tabhost/saved-room";
import { ServerRoom } from "../../tabhost/server-room";
import { OfflineResults } from "../store/offline-results";

/** How a mount can reach rooms. Rooms in this browser's own tabs are always reachable. */
export interface ConnectOptions {
  /** The signalling server's URL. Without one, no request is made. */
  server: string | undefined;
  /** Stands in for the server's sockets and for WebRTC. */
  socket?: SocketSource;
  transport: RouteLimit;
}

export interface Destination {
  code: string;
  /** For a room that was made on the server for this tab to host. */
  secret?: string;
  /** For an offline room, which is started if no tab has it. */
  setup?: RoomSetup;
  brandNew?: boolean;
}

export type Joiner = Omit<Caller, "open" | "transport" | "askedToHost">;

/** What is at the other end: an embedding page's socket, the server, or this browser's own tabs. */
export type Reach = "socket" | "server" | "browser";

export function reachOf({ server, socket }: ConnectOptions, { code, secret, setup }: Destination): Reach {
  if (socket && !setup && !secret) return "socket";
  return server !== undefined && !setup && !isOfflineCode(code) ? "server" : "browser";
}

export function openConnector(
  parts: ConnectOptions & { options: Store<Options>; early: EarlySocket },
  destination: Destination,
  visitor: Joiner,
): Connector {
  const { server, socket, transport, options, early } = parts;
  const { code, secret } = destination;
  const reach = reachOf(parts, destination);
  if (reach === "socket" && socket) return new GivenSocket(socket, code, visitor);
  if (reach === "server" && server !== undefined) {
    const showsAddress = () => options.value.directToPlayers && transport !== "relay" && transport !== "websocket";
    return new ServerRoom({ server, code, secret, engine, early, caller: { ...visitor, transport, showsAddress } });
  }
  const applicant = () => ({ ...visitor.identity(), name: visitor.name() });
  const results = new OfflineResults(getLocalStorage);
  const savedRoom = new SavedRoom(() => sessionStorage);
  return new OfflineRoom({ ...destination, applicant, engine, savedRoom, finished: (it) => results.record(code, it) });
}

/** A browser hides why a WebSocket was refused. Another site's page asks again by HTTP, which says. */
export async function lookInto(failure: Failure, { server }: ConnectOptions, code: string): Promise<Failure> {
  if (failure.code !== "unreachable" || !server || server.startsWith(`${location.origin}/`)) return failure;
  const answer = await findRoom(server, code).catch((error) => error);
  return answer instanceof Failure && answer.code === "origin" ? answer : failure;
}
