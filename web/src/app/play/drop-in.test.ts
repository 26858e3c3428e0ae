import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Failure } from "../../net/failure";
import type { RoomListing } from "../../net/rooms";
import { Store } from "../../sdk/store/store";
import { dropIn, timeoutMs } from "./drop-in";
import type { Place } from "./lobby";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function room(code: string, changes: Partial<RoomListing> = {}): RoomListing {
  return { code, game: "kites", players: 3, capacity: 4, locked: false, password: false, ...changes } as RoomListing;
}

async function start(rooms: Promise<RoomListing[]>, loaded: Promise<unknown> = Promise.resolve()) {
  const tried: string[] = [];
  const state = new Store<{ place: Place }>({ place: { at: "front", code: "" } });
  const lobby = {
    state,
    session: undefined,
    join: (code: string) => void tried.push(code),
    create: (request: { public?: boolean; dropIn?: boolean }) =>
      void tried.push(request.dropIn ? "shared" : request.public ? "public" : "private"),
    playOffline: () => void tried.push("alone"),
  };
  const { signal } = new AbortController();
  dropIn("kites", { lobby, listRooms: () => rooms, loaded, gaveUp: () => tried.push("gave up"), signal });
  await vi.advanceTimersByTimeAsync(0);
  const fail = () => {
    state.update({ place: { at: "failed", code: "", failure: new Failure("unreachable"), retry: () => undefined } });
    return vi.advanceTimersByTimeAsync(0);
  };
  return { tried, fail };
}

test("it tries a room with space, then a new one, then this tab", async () => {
  const closed = [{ game: "other" }, { players: 4 }, { locked: true }, { password: true }].map((why) =>
    room("NO", why),
  );
  const { tried, fail } = await start(Promise.resolve([...closed, room("YES"), room("LATER")]));
  for (let n = 0; n < 3; n++) await fail();
  expect(tried).toEqual(["YES", "public", "alone", "gave up"]);
});

test("with no room listed it asks for one to share, and for its own if that turns it away", async () => {
  const { tried, fail } = await start(Promise.resolve([]));
  for (let n = 0; n < 2; n++) await fail();
  expect(tried).toEqual(["shared", "public", "alone"]);
});

test("with no server it plays in this tab at once, and only once", async () => {
  const { tried } = await start(Promise.reject(new Failure("unreachable")));
  expect(tried).toEqual(["alone"]);
  await vi.advanceTimersByTimeAsync(timeoutMs);
  expect(tried).toEqual(["alone"]);
});

test("a server that hangs is given up on, and its late answer changes nothing", async () => {
  const { tried } = await start(new Promise((answer) => setTimeout(answer, 2 * timeoutMs, [room("LATE")])));
  await vi.advanceTimersByTimeAsync(3 * timeoutMs);
  expect(tried).toEqual(["alone"]);
});

test("a slow download does not count against the server", async () => {
  const { tried } = await start(Promise.resolve([]), new Promise((done) => setTimeout(done, 3 * timeoutMs)));
  await vi.advanceTimersByTimeAsync(3.9 * timeoutMs);
  expect(tried).toEqual(["shared"]);
});
