/** The module that a page with a renderer of its own imports, from the server's /client.js. */
import { games } from "../generated/catalog";
import { readCode } from "../net/code";
import { Failure } from "../net/failure";
import { createRoom, findRoom } from "../net/rooms";
import type { Connect } from "./api";
import { RoomClient } from "./room-client";

export type * from "./api";

/** The server's root is above its assets. */
const home = new URL("..", import.meta.url).href;

export const connect: Connect = async ({ server = home, room, game, name = "Player", password = "" } = {}) => {
  const code = room ? readCode(room) : (await createRoom(server, { game, password })).code;
  if (!code) throw new Failure("unknown_room", `${room} is not a room's code`);
  const expected = (room ? (await findRoom(server, code)).game : game) || games[0]?.name || "";
  return RoomClient.join({ server, code, game: expected, name, password });
};
