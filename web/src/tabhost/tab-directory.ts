/** The offline rooms of this browser, for a front page to list. Their hosts repeat themselves on every pulse. */
import type { RoomListing } from "../net/rooms";
import { Broadcast } from "./broadcast";

const topic = "rooms";
const sweepMs = 2000;
const maxListed = 16;

export function openNoticeboard(): Broadcast<RoomListing> {
  return new Broadcast(topic);
}

/** Reports the list whenever it changes. It returns the function that stops watching. */
export function watchOfflineRooms(watcher: (rooms: RoomListing[]) => void): () => void {
  const rooms = new Map<string, RoomListing>();
  const heard = new Set<string>();
  const report = () => watcher([...rooms.values()]);
  const noticeboard = new Broadcast<RoomListing>(topic, (room) => {
    if (!rooms.has(room.code) && rooms.size >= maxListed) return;
    heard.add(room.code);
    if (JSON.stringify(room) === JSON.stringify(rooms.get(room.code))) return;
    rooms.set(room.code, room);
    report();
  });
  const sweeper = setInterval(() => {
    const gone = [...rooms.keys()].filter((code) => !heard.has(code));
    for (const code of gone) rooms.delete(code);
    heard.clear();
    if (gone.length > 0) report();
  }, sweepMs);
  return () => {
    clearInterval(sweeper);
    noticeboard.close();
  };
}
