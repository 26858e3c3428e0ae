import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { EarlySocket } from "./early-socket";
import { FakeSocket } from "./fake-socket";

let sockets: FakeSocket[];
let early: EarlySocket;
const closed = () => sockets.map((socket) => socket.closed);

beforeEach(() => {
  vi.useFakeTimers();
  sockets = [];
  early = new EarlySocket(() => {
    const socket = new FakeSocket();
    sockets.push(socket);
    return socket;
  });
  early.dial("ROOM");
});

afterEach(() => {
  vi.useRealTimers();
});

it("hands its socket over once, and then leaves it alone", () => {
  early.dial("ROOM");
  expect(early.take("ROOM")).toBe(sockets[0]);
  vi.advanceTimersByTime(60_000);
  early.close();
  expect(closed()).toEqual([false]);
  expect(early.take("ROOM")).toBe(sockets[1]);
});

it("keeps no socket for as long as the server waits for a join", () => {
  vi.advanceTimersByTime(35_000);
  expect(early.take("ROOM")).toBe(sockets[3]);
  expect(closed()).toEqual([true, true, true, false]);
});

it.each([
  ["has closed", () => sockets[0]?.close(), "ROOM"],
  ["has outlasted a page that slept", () => vi.setSystemTime(Date.now() + 19_000), "ROOM"],
  ["leads to another room", () => undefined, "OTHER"],
])("replaces a socket that %s", (_, spoil, code) => {
  spoil();
  expect(early.take(code)).toBe(sockets[1]);
  expect(closed()).toEqual([true, false]);
});

it("dials no more once the player has given up", () => {
  early.close();
  vi.advanceTimersByTime(60_000);
  expect(closed()).toEqual([true]);
});
