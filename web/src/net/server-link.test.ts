import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { FakeListener } from "./fake-listener";
import { FakeSocket } from "./fake-socket";
import { GivenSocket } from "./given-socket";
import type { PeerListener } from "./peer";
import { ServerLink } from "./server-link";

const peers = vi.hoisted(() => [] as { listener: PeerListener; closed: boolean; restarts: number }[]);

vi.mock("./peer", () => ({
  Peer: class {
    closed = false;
    restarts = 0;
    constructor(
      _: unknown,
      readonly listener: PeerListener,
    ) {
      peers.push(this);
    }
    checkRoute() {}
    restartIce() {
      this.restarts++;
    }
    close() {
      this.closed = true;
    }
  },
}));

beforeEach(() => {
  vi.useFakeTimers();
  peers.length = 0;
});
afterEach(() => vi.useRealTimers());

function visitor() {
  const identity = { token: "secret", ticket: undefined as string | undefined };
  const ticketed = (ticket: string) => Object.assign(identity, { ticket });
  return { identity: () => identity, name: () => "Ana", password: "", ticketed };
}

describe("a link with open channels", () => {
  function play() {
    const [sockets, heard, appointed] = [[] as FakeSocket[], new FakeListener(), vi.fn()];
    const open = () => sockets[sockets.push(new FakeSocket()) - 1] as FakeSocket;
    const link = new ServerLink({ ...visitor(), open, transport: undefined, appointed }, heard);
    sockets[0]?.answer({ type: "seated", invite: "link", epoch: 4, ticket: "proof", playerHosted: true });
    peers[0]?.listener.routed("direct");
    return { link, sockets, heard, appointed };
  }

  it("tells the player who hosts", () => {
    expect(play().heard.seating).toEqual({ invite: "link", host: "player" });
  });

  it("attaches again when its socket drops, and so hears of a later move", () => {
    const { sockets, heard } = play();
    sockets[0]?.close();
    vi.advanceTimersByTime(1000);
    sockets[1]?.answer({ type: "error", code: "no_host" });
    vi.advanceTimersByTime(2000);
    sockets[2]?.answer({ type: "attached" });
    expect(sockets[2]?.said).toEqual([{ type: "attach", token: "secret", ticket: "proof", epoch: 4 }]);
    expect([heard.failures, peers[0]?.closed]).toEqual([[], false]);

    sockets[2]?.answer({ type: "moved" });
    expect([heard.failures, peers[0]?.closed]).toEqual([["moved"], true]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it("plays on, and stops asking, when the server no longer knows the room", () => {
    const { link, sockets, heard } = play();
    sockets[0]?.close();
    vi.advanceTimersByTime(1000);
    sockets[1]?.answer({ type: "error", code: "unknown_room" });
    vi.advanceTimersByTime(60_000);
    link.reroute();
    expect([sockets.length, heard.failures, peers[0]?.restarts]).toEqual([2, [], 0]);
  });

  it("ends when the socket that joined says that the player was kicked", () => {
    const { sockets, heard } = play();
    sockets[0]?.answer({ type: "error", code: "kicked" });
    expect(heard.failures).toEqual(["kicked"]);
  });

  it("passes on a call to host", () => {
    const { sockets, heard, appointed } = play();
    sockets[0]?.answer({ type: "hosting", secret: "key" });
    expect(appointed).toHaveBeenCalledWith("key");
    expect(heard.failures).toEqual(["moved"]);
  });
});

describe("a socket of the embedding page", () => {
  it.each([0, 1])("joins, asks for the tunnel and carries frames, from ready state %i", async (readyState) => {
    const [socket, heard] = [new FakeSocket(readyState), new FakeListener()];
    const link = new GivenSocket(socket, "K7M2P", visitor()).dial(heard);
    await vi.advanceTimersByTimeAsync(0);
    socket.answer({ type: "seated" }, [1, 7, 8]);
    link.send(0, new Uint8Array([9]));
    expect(socket.said).toMatchObject([{ type: "join", name: "Ana", token: "secret" }, { type: "tunnel" }]);
    expect([heard.packets, socket.frames, heard.transport, peers]).toEqual([[[1, 7, 8]], [[0, 9]], "websocket", []]);
    link.close();
    expect([socket.closed, heard.failures]).toEqual([true, []]);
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
