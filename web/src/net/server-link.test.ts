import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { CoreInstance } from "../wasm/instance";
import { FakeListener } from "./fake-listener";
import { FakeSocket } from "./fake-socket";
import { GivenSocket } from "./given-socket";
import { ServerLink } from "./server-link";

// The session is the real one, in a built core. Its choice of paths is tested in Go.
const module = await WebAssembly.compile(readFileSync(new URL("../../build/games/glide.wasm", import.meta.url)));
const core = await CoreInstance.create(module, { send() {}, notice() {} });

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
});

function visitor() {
  const identity = { token: "seat", ticket: undefined as string | undefined };
  const admitted = ({ ticket }: { ticket: string }) => Object.assign(identity, { ticket });
  return { core, identity: () => identity, name: () => "Ana", password: "", admitted };
}

/** A binary frame that holds the nth reliable message. */
const reliable = (n: number, ...message: number[]) => [1, n, 0, ...message];

/** A binary frame with packet 1 of a session. */
const firstSnapshot = [0, 1, 0, 0, 0, 0, 0, 42];

function play(seated = {}) {
  const [sockets, heard, askedToHost] = [[] as FakeSocket[], new FakeListener(), vi.fn()];
  const open = () => sockets[sockets.push(new FakeSocket()) - 1] as FakeSocket;
  const link = new ServerLink({ ...visitor(), open, transport: undefined, askedToHost }, heard);
  sockets[0]?.answer({ type: "seated", session: 7, invite: "link", epoch: 4, ticket: "proof", ...seated });
  return { link, sockets, heard, askedToHost };
}

describe("a link through the server", () => {
  it("tells the player who hosts", () => {
    expect(play({ playerHosted: true }).heard.seating).toEqual({ invite: "link", host: "player" });
  });

  it("shows a tab no address, not even by the connection that it had with the node before", () => {
    const made: { configuration: RTCConfiguration; close: () => void }[] = [];
    class FakePeer {
      readonly close = vi.fn();
      constructor(readonly configuration: RTCConfiguration) {
        made.push(this);
      }
      createDataChannel = () => ({});
      createOffer = () => new Promise(() => undefined);
    }
    vi.stubGlobal("RTCPeerConnection", FakePeer);
    const iceServers = [{ urls: ["turn:relay"] }, { urls: ["stun:mirror"] }];
    const { sockets } = play({ iceServers });
    sockets[0]?.answer(firstSnapshot);
    sockets[0]?.answer({ type: "seated", session: 7, epoch: 5, playerHosted: true, iceServers }, firstSnapshot);
    expect(made.map(({ configuration }) => configuration)).toEqual([
      { iceServers: [{ urls: ["turn:relay"] }] },
      { iceServers: [{ urls: ["turn:relay"] }], iceTransportPolicy: "relay" },
    ]);
    expect(made[0]?.close).toHaveBeenCalled();
    vi.unstubAllGlobals();
  });

  it("resumes its session on a new socket, with each message once", () => {
    const { link, sockets, heard } = play();
    sockets[0]?.answer(reliable(0, 10));
    link.send(1, new Uint8Array([20]));
    sockets[0]?.close();
    vi.advanceTimersByTime(300);
    sockets[1]?.answer({ type: "seated", session: 7 }, reliable(0, 10), reliable(1, 11));

    const { secret } = sockets[0]?.said[0] ?? {};
    expect(secret).toMatch(/^[\da-f]{32}$/);
    expect(sockets[1]?.said[0]).toMatchObject({ type: "join", secret, dial: 2, ticket: "proof", epoch: 4 });
    expect(sockets[1]?.frames).toContainEqual(reliable(0, 20));
    expect([heard.packets.join(" "), heard.news, heard.failures]).toEqual(["1,10 1,11", ["restarted"], []]);
  });

  it("follows a move on the socket that it has", () => {
    const { sockets, heard } = play();
    sockets[0]?.answer(reliable(0, 10), { type: "moved" }, { type: "seated", session: 8 }, reliable(0, 30));
    expect(sockets[0]?.said).toContainEqual({ type: "tunnel", session: 8 });
    expect([heard.packets.join(" "), heard.news, sockets.length]).toEqual([
      "1,10 1,30",
      ["restarted", "moving", "restarted"],
      1,
    ]);
  });

  it("ends when the host says that the player was kicked, and leaves nothing running", () => {
    const { sockets, heard } = play();
    sockets[0]?.answer({ type: "error", code: "kicked" });
    expect([heard.failures, vi.getTimerCount()]).toEqual([["kicked"], 0]);
  });

  it("passes on a call to host", () => {
    const { sockets, heard, askedToHost } = play();
    sockets[0]?.answer({ type: "hosting", secret: "key" });
    expect(askedToHost).toHaveBeenCalledWith("key");
    expect(heard.failures).toEqual(["moved"]);
  });

  it("says goodbye before it closes", () => {
    const { link, sockets } = play();
    link.close();
    expect([sockets[0]?.frames.at(-1), sockets[0]?.closed]).toEqual([reliable(0), true]);
  });
});

describe("a socket of the embedding page", () => {
  it.each([0, 1])("joins, asks for the tunnel and carries frames, from ready state %i", async (readyState) => {
    const [socket, heard] = [new FakeSocket(readyState), new FakeListener()];
    const link = new GivenSocket(socket, "K7M2P", visitor()).dial(heard);
    await vi.advanceTimersByTimeAsync(0);
    socket.answer({ type: "seated" }, reliable(0, 7, 8));
    link.send(1, new Uint8Array([9]));
    expect(socket.said).toMatchObject([{ type: "join", name: "Ana", token: "seat" }, { type: "tunnel" }]);
    expect([heard.packets, socket.frames, heard.transport]).toEqual([[[1, 7, 8]], [reliable(0, 9)], "websocket"]);
    link.close();
    expect([socket.closed, heard.failures]).toEqual([true, []]);
  });

  it("outlasts a stall, though there is no other to dial", async () => {
    const [socket, heard] = [new FakeSocket(), new FakeListener()];
    new GivenSocket(socket, "K7M2P", visitor()).dial(heard);
    socket.answer({ type: "seated" });
    await vi.advanceTimersByTimeAsync(5000);
    socket.answer(reliable(0, 7));
    expect([heard.packets, heard.failures, socket.closed]).toEqual([[[1, 7]], [], false]);
  });

  it("is over for good once it closes", async () => {
    const heard = new FakeListener();
    new GivenSocket(new FakeSocket(3), "", visitor()).dial(heard);
    await vi.advanceTimersByTimeAsync(0);
    expect(heard.failures).toEqual(["closed"]);
  });

  it("may be dialled again when a function makes it, even one that throws", async () => {
    const heard = new FakeListener();
    const make = vi.fn((): FakeSocket => {
      throw new Error("not now");
    });
    new GivenSocket(make, "K7M2P", visitor()).dial(heard);
    await vi.advanceTimersByTimeAsync(0);
    expect(make).toHaveBeenCalledWith("K7M2P");
    expect(heard.failures).toEqual(["unreachable"]);
  });
});
