import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Connection, type Health } from "./connection";
import { Failure, type FailureCode } from "./failure";
import type { LinkListener } from "./link";

function connect(recovers = false) {
  const links: { host: LinkListener; closed: boolean; pauseWanted?: boolean }[] = [];
  const seen = { health: [] as Health[], failures: [] as FailureCode[], fresh: 0, paused: [] as boolean[] };
  const connection = new Connection(
    (host) => {
      const link = { host, closed: false };
      links.push(link);
      return {
        send: () => undefined,
        networkChanged: recovers ? () => undefined : undefined,
        wantPause: (pauseWanted) => Object.assign(link, { pauseWanted }),
        close: () => Object.assign(link, { closed: true }),
      };
    },
    {
      seated: () => undefined,
      routed: () => undefined,
      receive: () => undefined,
      paused: (paused) => seen.paused.push(paused),
      fresh: () => seen.fresh++,
      health: (health) => seen.health.push(health),
      failed: ({ code }) => seen.failures.push(code),
    },
  );
  const speak = () => links.at(-1)?.host.receive(0, new Uint8Array(1));
  const fail = (code: FailureCode) => links.at(-1)?.host.failed(new Failure(code));
  return { connection, links, seen, speak, fail };
}

describe("a connection", () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  it("reports a first attempt's failure at once", () => {
    const { seen, fail } = connect();
    fail("unreachable");
    expect(seen.failures).toEqual(["unreachable"]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it("gives up on a host that never speaks", () => {
    const { seen } = connect();
    vi.advanceTimersByTime(30_000);
    expect(seen.failures).toEqual(["lost"]);
  });

  it("says that a short silence has stalled it, and keeps the link", () => {
    const { links, seen, speak } = connect();
    speak();
    vi.advanceTimersByTime(3000);
    speak();
    expect(links).toMatchObject([{ closed: false }]);
    expect(seen).toMatchObject({ health: ["open", "stalled", "open"], fresh: 1 });
  });

  it("dials again after a long silence", () => {
    const { links, seen, speak } = connect();
    speak();
    vi.advanceTimersByTime(7000);
    speak();
    expect(links).toMatchObject([{ closed: true }, { closed: false }]);
    expect(seen).toMatchObject({ health: ["open", "stalled", "reconnecting", "open"], fresh: 2, failures: [] });
  });

  it("keeps a link that recovers by itself, through silence, a lost session and a move", () => {
    const { connection, links, seen, speak } = connect(true);
    speak();
    vi.advanceTimersByTime(60_000);
    connection.hostClosed(new Failure("lost"));
    links[0]?.host.moving();
    links[0]?.host.restarted();
    speak();
    expect(links).toMatchObject([{ closed: false }]);
    expect(seen).toMatchObject({ health: ["open", "stalled", "reconnecting", "moving", "open"], fresh: 2 });
    connection.hostClosed(new Failure("kicked"));
    expect(seen.failures).toEqual(["kicked"]);
  });

  it("tries for as long as a seat is held, and no longer", () => {
    const { links, seen, speak, fail } = connect();
    speak();
    const start = Date.now();
    while (seen.failures.length === 0) {
      if (links.at(-1)?.closed) vi.advanceTimersByTime(250);
      else fail("unreachable");
    }
    expect((Date.now() - start) / 60_000).toBeCloseTo(10, 0);
    expect(vi.getTimerCount()).toBe(0);
  });

  it.each([
    ["kicked", "kicked"],
    ["replaced", "replaced"],
    ["unknown_room", "ended"],
  ] as const)("does not dial again after %s", (code, told) => {
    const { links, seen, speak, fail } = connect();
    speak();
    fail(code);
    vi.advanceTimersByTime(60_000);
    expect(links).toHaveLength(1);
    expect(seen.failures).toEqual([told]);
  });

  it("follows a move at once, and says only that", () => {
    const { links, seen, speak, fail } = connect();
    speak();
    fail("moved");
    expect(links).toMatchObject([{ closed: true }, { closed: false }]);
    speak();
    expect(seen).toMatchObject({ health: ["open", "moving", "open"], failures: [] });
  });

  it("follows a move that comes before the first packet", () => {
    const { seen, speak, fail } = connect();
    fail("moved");
    speak();
    expect(seen).toMatchObject({ health: ["open"], failures: [] });
  });

  it("does not chase endless moves at full speed", () => {
    const { links, fail } = connect();
    for (let i = 0; i < 4; i++) fail("moved");
    expect(links.at(-1)?.closed).toBe(true);
  });

  it.each(["no_host", "unreachable"] as const)("does not back off from %s while the room is between hosts", (code) => {
    const { links, seen, speak, fail } = connect();
    speak();
    fail("moved");
    for (let i = 0; i < 20; i++) {
      fail(code);
      vi.advanceTimersByTime(500);
      expect(links.at(-1)?.closed).toBe(false);
    }
    expect(seen.health).toEqual(["open", "moving"]);
  });

  it("does not seat a player again who has left", () => {
    const { connection, links, speak, fail } = connect();
    speak();
    connection.leave();
    fail("moved");
    expect(links).toHaveLength(1);
    expect(vi.getTimerCount()).toBe(0);
  });

  it("takes the silence of a pause for no fault, and ends the pause with its link", () => {
    const { connection, links, seen, speak, fail } = connect();
    connection.wantPause(true);
    speak();
    links[0]?.host.paused(true);
    vi.advanceTimersByTime(60_000);
    expect(seen.health).toEqual(["open"]);
    fail("moved");
    speak();
    expect(seen.paused).toEqual([true, false]);
    expect(links).toMatchObject([{ pauseWanted: true }, { pauseWanted: true }]);
  });

  it("stays hung up while its page is put away", () => {
    const { connection, links, speak } = connect();
    speak();
    connection.suspend(true);
    connection.networkChanged();
    vi.advanceTimersByTime(60_000);
    expect(links).toMatchObject([{ closed: true }]);
    connection.suspend(false);
    expect(links).toHaveLength(2);
  });

  it("skips the wait when the network comes back, unless it has been closed", () => {
    const { connection, links, speak, fail } = connect();
    speak();
    fail("lost");
    connection.networkChanged();
    expect(links).toHaveLength(2);
    connection.close();
    connection.networkChanged();
    expect(links).toHaveLength(2);
  });
});
