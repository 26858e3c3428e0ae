import { useEffect, useState } from "preact/hooks";
import { Failure } from "../../../net/failure";
import { publicRooms, type RoomListing } from "../../../net/rooms";

const refreshMs = 5000;

/** Undefined until the server first answers. */
export type PublicRooms = RoomListing[] | Failure | undefined;

/** The server's public rooms, kept fresh. It is also how the front page knows that the server can be reached. */
export function usePublicRooms(server: string | undefined): PublicRooms {
  const [rooms, setRooms] = useState<PublicRooms>();
  useEffect(() => {
    if (server === undefined) return;
    const load = () => publicRooms(server).then(setRooms, (error) => setRooms(Failure.from(error, "unreachable")));
    const timer = setInterval(() => document.hidden || load(), refreshMs);
    void load();
    return () => clearInterval(timer);
  }, [server]);
  return rooms;
}

/** A list needs no host, so `no_host` here is the 503 of a proxy that has no server behind it. */
export function showsServerDown(rooms: PublicRooms): boolean {
  return rooms instanceof Failure && (rooms.code === "unreachable" || rooms.code === "no_host");
}
