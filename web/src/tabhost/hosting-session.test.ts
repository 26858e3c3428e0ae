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
const welcome = { type: "welcome", token: "derived", ticket: "proof", invite: "link" };
const pulse = (byte: number): Report => ({ type: "checkpoint", checkpoint: new Uint8Array([byte]) });

/** A tab that has been given a room, whose own player is guest 1. */
async function startHosting(origin: object = { checkpoints: ["AQ==", "Ag=="] }) {
  const [worker, heard, over, sockets] = [new FakeWorker(), new FakeListener(), vi.fn(), [] as FakeSocket[]];
  const hosting = new HostingSession({
    open: () => sockets[sockets.push(new FakeSocket()) - 1] as FakeSocket,
    secret: "key",
    applicant: () => ({ token: "own", name: "Ana" }),
    engine: { module: async () => ({}), spawn: () => worker },
    admitted: () => undefined,
    over,
  });
  hosting.dial(heard);
  const socket = sockets[0] as FakeSocket;
  socket.answer(welcome, { type: "open", ...placement, ...origin });
  await vi.advanceTimersByTimeAsync(0);
  return { hosting, worker, heard, over, sockets, socket };
}

async function running() {
  const tab = await startHosting();
  await tab.worker.report({ type: "status", status }, pulse(7), { type: "seated", guest: 1 });
  return tab;
}

/** Ben is call 9 and guest 2. */
async function withBen() {
  const tab = await running();
  tab.socket.answer({ type: "join", call: 9, protocol: protocolVersion, name: "Ben", token: "his" });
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
      { type: "admit", token: "derived", name: "Ana" },
    ]);
    expect([heard.transport, heard.seating]).toEqual(["local", { invite: "link", host: "you" }]);
    expect(socket.said).toMatchObject([
      { type: "hello", secret: "key", token: "own", running: [] },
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
    const { worker, socket } = await withBen();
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
