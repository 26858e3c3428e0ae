import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { protocolVersion } from "../generated/catalog";
import { FakeListener } from "../net/fake-listener";
import { FakeSocket } from "../net/fake-socket";
import { HostingSession } from "./hosting-session";
import type { Order, Report, Start } from "./messages";

class FakeWorker {
  readonly orders: (Start | Order)[] = [];
  terminated = false;
  onmessage: Worker["onmessage"] = null;
  onerror: Worker["onerror"] = null;

  postMessage(order: Start | Order): void {
    this.orders.push(order);
  }

  terminate(): void {
    this.terminated = true;
  }

  async report(...data: Report[]): Promise<void> {
    this.onmessage?.call(this as never, new MessageEvent("message", { data }));
    await vi.advanceTimersByTimeAsync(0);
  }
}

const status = { game: "paintball", map: "yard", players: 1, seats: 1, capacity: 8, locked: false };
const placement = { room: "K7M2P", epoch: 3, grant: "signed" };
const welcome = { type: "welcome", token: "derived", browser: "hashed", owner: true, ticket: "proof", invite: "link" };
const pulse = (byte: number, urgent = false): Report => ({
  type: "checkpoint",
  checkpoint: new Uint8Array([byte]),
  urgent,
});

/** A tab that has been given a room, whose own player is guest 1. */
async function startHosting(origin: object = { checkpoints: ["AQ==", "Ag=="] }, direct = false) {
  const [identity, admitted] = [{ token: "own", browser: "mine", ownerKey: "first" }, vi.fn()];
  const [worker, heard, over, sockets] = [new FakeWorker(), new FakeListener(), vi.fn(), [] as FakeSocket[]];
  const hosting = new HostingSession({
    open: () => sockets[sockets.push(new FakeSocket()) - 1] as FakeSocket,
    secret: "key",
    caller: { identity: () => identity, name: () => "Ana", showsAddress: () => direct, admitted },
    engine: { module: async () => ({}), spawn: () => worker },
    over,
  });
  hosting.dial(heard);
  const socket = sockets[0] as FakeSocket;
  socket.answer(welcome, { type: "open", ...placement, ...origin });
  await vi.advanceTimersByTimeAsync(0);
  return { hosting, worker, heard, over, sockets, socket, identity, admitted };
}

async function running(direct = false) {
  const tab = await startHosting(undefined, direct);
  await tab.worker.report({ type: "status", status }, pulse(7), { type: "seated", guest: 1 });
  return tab;
}

/** Ben is call 9 and guest 2. */
async function withBen(more: object = {}, direct = false) {
  const tab = await running(direct);
  tab.socket.answer({ type: "join", call: 9, protocol: protocolVersion, name: "Ben", token: "his", ...more });
  await tab.worker.report({ type: "seated", guest: 2, session: 5 });
  return tab;
}

describe("a tab that hosts for friends", () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  it("restores the room for 8 people at 30 snapshots a second, and seats its own player locally", async () => {
    const { worker, heard, socket } = await running();
    const checkpoints = [new Uint8Array([1]), new Uint8Array([2])];
    expect(worker.orders).toMatchObject([
      { type: "start", origin: { checkpoints }, limits: { snapshotEvery: 2, maxPeople: 8 } },
      { type: "admit", token: "derived", browser: "hashed", owner: true, name: "Ana" },
    ]);
    expect([heard.transport, heard.seating]).toEqual(["local", { invite: "link", host: "you" }]);
    expect(socket.said).toMatchObject([
      { type: "hello", secret: "key", token: "own", browser: "mine", ownerKey: "first", running: [] },
      { type: "report", room: "K7M2P", epoch: 3, status },
      { type: "load" },
      { type: "checkpoint", epoch: 3, data: "Bw==", final: false },
    ]);
  });

  it("keeps speaking on the Worker's pulse alone", async () => {
    const { worker, socket } = await running();
    expect(vi.getTimerCount()).toBe(0);
    socket.said.length = 0;
    for (let i = 0; i < 8; i++) await worker.report(pulse(i));
    expect(socket.said.map(({ type }) => type)).toEqual(["load", "checkpoint", "load", "checkpoint"]);
  });

  it("carries a friend through the tunnel until the call ends", async () => {
    const { worker, socket } = await withBen();
    expect(socket.said.at(-1)).toEqual({ type: "seated", session: 5, call: 9 });
    socket.answer({ type: "tunnel", session: 5, call: 9 }, [0, 0, 0, 9, 1, 42]);
    await worker.report({ type: "packet", guest: 2, channel: 0, packet: new Uint8Array([43]) });
    socket.answer({ type: "hangup", call: 9 });
    await vi.advanceTimersByTimeAsync(0);
    expect(socket.frames).toEqual([[0, 0, 0, 9, 0, 43]]);
    expect(worker.orders.slice(-3)).toEqual([
      { type: "tunnel", guest: 2, session: 5 },
      { type: "packet", guest: 2, channel: 1, packet: new Uint8Array([42]) },
      { type: "release", guest: 2 },
    ]);
  });

  it.each([
    ["kicked", { type: "error", call: 9, code: "kicked", message: "Out." }],
    ["lost", { type: "hangup", call: 9 }],
  ] as const)("passes on the end of a friend who is %s", async (code, said) => {
    const { worker, socket } = await withBen();
    await worker.report({ type: "ended", guest: 2, code, message: "Out." });
    expect(socket.said.at(-1)).toEqual(said);
  });

  it("plays on through a restart of the server, and announces its room again", async () => {
    const { worker, heard, sockets, socket } = await running();
    socket.close();
    await vi.advanceTimersByTimeAsync(250);
    sockets[1]?.answer({ ...welcome, rooms: ["K7M2P"] });
    expect(sockets[1]?.said).toMatchObject([{ running: [placement] }, { type: "report" }, { type: "checkpoint" }]);
    expect([worker.terminated, heard.failures]).toEqual([false, []]);
  });

  it("gives the room up when the server has moved it", async () => {
    const { worker, heard, over, socket } = await withBen();
    socket.answer({ type: "error", code: "moved" });
    expect([worker.terminated, socket.closed, heard.failures, vi.getTimerCount()]).toEqual([true, true, ["moved"], 0]);
    expect(over).toHaveBeenCalledWith(false);
  });

  it("stops hosting when the server refuses what it said", async () => {
    const { worker, heard, socket } = await withBen();
    socket.answer({ type: "error", code: "invalid" });
    expect([worker.terminated, heard.failures]).toEqual([true, ["moved"]]);
  });

  it("answers only an offer of data channels alone, and only once the room has taken it", async () => {
    const { worker, socket } = await withBen({}, true);
    const peers = vi.fn();
    vi.stubGlobal("RTCPeerConnection", peers);
    socket.answer({ type: "offer", call: 9, path: 1, sdp: "v=0\r\nm=application 9\r\nm=video 9\r\n" });
    socket.answer({ type: "offer", call: 9, path: 2, sdp: "v=0\r\nm=application 9\r\n" });
    await vi.advanceTimersByTimeAsync(0);
    expect(worker.orders.filter(({ type }) => type === "offer")).toEqual([
      { type: "offer", guest: 3, socket: 2, path: 2 },
    ]);
    expect(peers).not.toHaveBeenCalled();
    await worker.report({ type: "seated", guest: 3 });
    expect(peers).toHaveBeenCalled();
    vi.unstubAllGlobals();
  });

  it.each([
    [
      "by its relay alone",
      [{ urls: ["stun:a", "turn:b"] }],
      [[{ iceServers: [{ urls: ["turn:b"] }], iceTransportPolicy: "relay" }]],
    ],
    ["not at all with no relay", [{ urls: ["stun:a"] }], []],
  ])("answers an offer %s, unless its player shows their address", async (_, iceServers, made) => {
    const { worker, socket } = await withBen({ iceServers });
    const peers = vi.fn();
    vi.stubGlobal("RTCPeerConnection", peers);
    socket.answer({ type: "offer", call: 9, path: 2, sdp: "v=0\r\nm=application 9\r\n" });
    await worker.report({ type: "seated", guest: 3 });
    expect(peers.mock.calls).toEqual(made);
    vi.unstubAllGlobals();
  });

  it("tells the room how it is to reopen, and who a friend is", async () => {
    const how = { newMatch: true, sleptSeconds: 90 };
    const reopened = await startHosting({ checkpoints: ["AQ=="], ...how });
    expect(reopened.worker.orders[0]).toMatchObject({ origin: how });
    const who = { browser: "theirs", owner: true, knock: true };
    expect((await withBen(who)).worker.orders.at(-1)).toMatchObject({ type: "join", ...who });
  });

  it("sends an urgent checkpoint at once, and remembers the urgency while it has no socket", async () => {
    const { worker, socket, sockets } = await running();
    await worker.report(pulse(1, true));
    expect(socket.said.at(-1)).toMatchObject({ type: "checkpoint", data: "AQ==", urgent: true });
    socket.close();
    await worker.report(pulse(2, true), pulse(3));
    await vi.advanceTimersByTimeAsync(250);
    sockets[1]?.answer({ ...welcome, rooms: ["K7M2P"] });
    expect(sockets[1]?.said.at(-1)).toMatchObject({ type: "checkpoint", data: "Aw==", urgent: true });
  });

  it("sends a result, asks for it again on a new socket, and passes on that it is recorded", async () => {
    const { worker, socket, sockets } = await running();
    const result = { id: "a-1", game: "sums", map: "class", lastedMs: 5, players: [] };
    await worker.report({ type: "result", result });
    expect(socket.said.at(-1)).toMatchObject({ type: "result", room: "K7M2P", result });
    socket.close();
    await vi.advanceTimersByTimeAsync(250);
    sockets[1]?.answer({ ...welcome, rooms: ["K7M2P"] }, { type: "recorded", resultId: "a-1" });
    await vi.advanceTimersByTimeAsync(0);
    expect(worker.orders.slice(-2)).toEqual([{ type: "resendResults" }, { type: "recorded", resultId: "a-1" }]);

    sockets[1]?.answer({ type: "recorded", resultId: "marks_1", data: "AQI=" });
    await vi.advanceTimersByTimeAsync(0);
    expect(worker.orders.slice(-2)).toEqual([
      { type: "recall", recalled: Uint8Array.of(1, 2) },
      { type: "recorded", resultId: "marks_1" },
    ]);
  });

  it("loses the ownership with the old key, and shows the new one without leaving the room hostless", async () => {
    const { hosting, worker, heard, socket, sockets, identity, admitted } = await running();
    socket.answer({ type: "renewed", ticket: "newer", invite: "other" });
    expect(admitted).toHaveBeenLastCalledWith({ ticket: "newer", invite: "other" });
    identity.ownerKey = "second";
    hosting.reintroduce();
    expect(socket.closed).toBe(false);
    socket.answer({ type: "error", code: "moved" });
    sockets[1]?.answer({ ...welcome, rooms: ["K7M2P"] });
    await vi.advanceTimersByTimeAsync(0);
    expect(sockets[1]?.said[0]).toMatchObject({ type: "hello", ownerKey: "second", running: [placement] });
    expect(worker.orders.filter(({ type }) => type === "owner")).toMatchObject([{ owner: false }, { owner: true }]);
    expect([socket.closed, worker.terminated, heard.failures]).toEqual([true, false, []]);
  });

  it("stays within the server's allowance however much its guests ask", async () => {
    const { worker, socket } = await running();
    const ask = async () => {
      socket.answer({ type: "join", call: 8, protocol: protocolVersion, token: "hers" });
      await vi.advanceTimersByTimeAsync(0);
      const { guest } = worker.orders.at(-1) as { guest: number };
      await worker.report({ type: "ended", guest, code: "full", message: "" });
    };
    for (let i = 0; i < 1000; i++) await ask();
    expect(socket.said.length).toBeLessThan(400);
    await worker.report(pulse(1));
    socket.said.length = 0;
    await ask();
    expect(socket.said).toMatchObject([{ type: "error", call: 8 }]);
  });

  it.each([
    ["the Worker's last checkpoint", [pulse(8), { type: "handedOver" }] as Report[], 0, "CA=="],
    ["the one before, if the Worker hangs", [], 2000, "Bw=="],
  ])("leaves with %s", async (_, reports, waitMs, data) => {
    const { hosting, worker, socket } = await running();
    void hosting.handOver();
    await worker.report(...reports);
    await vi.advanceTimersByTimeAsync(waitMs);
    expect(socket.said.at(-1)).toMatchObject({ type: "checkpoint", data, final: true });
    expect([worker.terminated, socket.closed, vi.getTimerCount()]).toEqual([true, true, 0]);
  });

  it.each([
    ["says why a new room cannot start", { settings: {} }, "worker"],
    ["goes back to being a player if it cannot carry a room on", undefined, "moved"],
  ])("%s", async (_, origin, told) => {
    const { worker, heard, over } = await startHosting(origin);
    await worker.report({ type: "failed", code: "worker", detail: "" });
    expect(heard.failures).toEqual([told]);
    expect(over).toHaveBeenCalledWith(true);
  });
});
