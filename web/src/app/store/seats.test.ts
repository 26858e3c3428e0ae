import { afterEach, describe, expect, it, vi } from "vitest";
import type { GetStorage } from "../../sdk/store/saved";
import { KnownRooms } from "./known-rooms";
import { answerMs, type SeatHold } from "./seat-hold";
import { Seats, type SeatWish } from "./seats";
import { TabSeats } from "./tab-seats";

const code = "K7M2PX4D";
const server = "http://volley.test/";
const holds: SeatHold[] = [];

afterEach(() => {
  for (const hold of holds.splice(0)) hold.release();
  vi.useRealTimers();
});

function storageOf(items = new Map<string, string>()): GetStorage {
  return () => ({ getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) });
}

function openTab(storage: GetStorage, session = storageOf()) {
  return new Seats({ server, storage, tab: new TabSeats(session) });
}

/** Sits down as the lobby does. It gives no seat if the player would be asked what to do. */
async function play(seats: Seats, shownAs: string, wish: SeatWish = {}) {
  const { seat, hold } = await seats.claim(code, wish);
  if (!hold) return {};
  holds.push(hold);
  const taken = { ...seats.sit(code, seat), name: shownAs, ticket: `${shownAs}'s ticket` };
  seats.rooms.keepSeat(code, taken);
  return { token: seat.token, owner: taken.owner === true, hold };
}

describe("a seat", () => {
  it("is refused to a second tab and to a duplicated one, until the first closes", async () => {
    const [browser, session] = [storageOf(), storageOf()];
    const first = await play(openTab(browser, session), "Ana");
    expect((await play(openTab(browser), "Ana")).token).toBeUndefined();
    expect((await play(openTab(browser, session), "Ana")).token).toBeUndefined();
    first.hold?.release();
    expect((await play(openTab(browser), "Ana")).token).toBe(first.token);
  });

  it("goes to just one of two tabs that wait for a crashed one", async () => {
    const items = new Map<string, string>();
    const first = await play(openTab(storageOf(items)), "Ana");
    const afterCrash = storageOf(new Map(items));
    first.hold?.release();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const both = Promise.all([play(openTab(afterCrash), "Ana"), play(openTab(afterCrash), "Ana")]);
    vi.advanceTimersByTime(answerMs);
    expect((await both).map(({ token }) => token)).toEqual([first.token, undefined]);
  });

  it("follows a name, unless a live tab has it, and then a reload", async () => {
    const [browser, session] = [storageOf(), storageOf()];
    const ana = await play(openTab(browser), "Ana");
    const second = await play(openTab(browser, session), "Ana 2", { name: "Ana" });
    expect(second.token).not.toBe(ana.token);
    for (const hold of holds) hold.release();
    expect((await play(openTab(browser, session), "Ana 2")).token).toBe(second.token);
    expect((await play(openTab(browser), "Ana", { name: "Ana" })).token).toBe(ana.token);
  });

  it("passes nothing to the next person, and is there when its own comes back", async () => {
    const seats = openTab(storageOf());
    seats.own(code, "key");
    const ana = await play(seats, "Ana");
    const [hers, browser] = [seats.usual(code), seats.browser];
    ana.hold?.release();
    seats.changePerson();
    expect(seats.usual(code)).toBeUndefined();
    const ben = await play(seats, "Ben");
    expect([ana.owner, ben.owner, ben.token === ana.token, seats.browser]).toEqual([true, false, false, browser]);
    seats.changePerson(hers?.person);
    expect(await play(seats, "Ana")).toMatchObject({ token: ana.token, owner: true });
  });

  it("is found by the room's old code and by its new one", async () => {
    const seats = openTab(storageOf());
    const { token } = await play(seats, "Ben", { name: "Ben" });
    seats.rooms.changeCode(code, "22223333");
    expect([seats.ofTab("22223333")?.token, seats.presentCode(code)]).toEqual([token, "22223333"]);
  });

  it("shows an embedding page's socket no lasting secret", async () => {
    const tab = new TabSeats(storageOf());
    const { token } = await play(new Seats({ server, storage: storageOf(), tab }), "Ana");
    const given = new Seats({ server: "socket", storage: storageOf(), tab, untrusted: true });
    const [here, there] = [await given.claim(code, {}), await given.claim("22223333", {})];
    for (const { hold } of [here, there]) hold?.release();
    expect(new Set([token, here.seat.token, there.seat.token]).size).toBe(3);
    expect(given.browser).toBeUndefined();
  });

  it("lasts as long as the page when storage is blocked", async () => {
    const blocked: GetStorage = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    const seats = openTab(blocked, blocked);
    const { token, hold } = await play(seats, "Ana");
    hold?.release();
    expect((await play(seats, "Ana")).token).toBe(token);
  });

  it("from an earlier release gives its password once, and stores it no longer", async () => {
    const old = { code, token: "1".repeat(32), password: "plum", occupied: true };
    const items = new Map([["volley.seats", JSON.stringify({ version: 1, rooms: [old] })]]);
    const seats = openTab(storageOf(), storageOf(items));
    expect(items.get("volley.seats")).not.toContain("plum");
    expect(seats.storedPassword(code)).toBe("plum");
    expect((await play(seats, "Ana")).token).toBe(old.token);
    expect(seats.storedPassword(code)).toBeUndefined();
  });
});

it("keeps a standing room's key through any number of passing rooms", () => {
  const rooms = new KnownRooms(storageOf(), server);
  rooms.update(code, { ownerKey: "key", keep: true, visitedAt: 1 });
  for (let made = 0; made < 150; made++) rooms.setOwnerKey(`room ${made}`, "another");
  expect([rooms.ownerKey(code), rooms.all().length]).toEqual(["key", 100]);
});
