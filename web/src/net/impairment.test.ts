import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Impairment, type LinkConditions } from "./impairment";

function impair(conditions: LinkConditions) {
  const arrived: (number | undefined)[] = [];
  const link = new Impairment(
    () => conditions,
    (_, packet) => arrived.push(packet[0]),
  );
  return { link, arrived };
}

describe("an impairment", () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  it("delays by half the added round trip, and keeps order when that falls", () => {
    const conditions = { lagMs: 200, lossPercent: 0 };
    const { link, arrived } = impair(conditions);
    link.pass(1, Uint8Array.of(1));
    conditions.lagMs = 0;
    link.pass(1, Uint8Array.of(2));
    vi.advanceTimersByTime(99);
    expect(arrived).toEqual([]);
    vi.advanceTimersByTime(1);
    expect(arrived).toEqual([1, 2]);
  });

  it("keeps a copy of a packet that waits, since the sender uses its bytes again", () => {
    const { link, arrived } = impair({ lagMs: 200, lossPercent: 0 });
    const lent = Uint8Array.of(1);
    link.pass(0, lent);
    link.pass(0, lent.fill(2));
    vi.runAllTimers();
    expect(arrived).toEqual([1, 2]);
  });

  it("loses nothing from the reliable channel", () => {
    const { link, arrived } = impair({ lagMs: 0, lossPercent: 100 });
    link.pass(0, Uint8Array.of(1));
    link.pass(1, Uint8Array.of(2));
    expect(arrived).toEqual([2]);
  });

  it("delivers early rather than queueing without bound", () => {
    const { link, arrived } = impair({ lagMs: 1000, lossPercent: 0 });
    for (let n = 0; n < 2000; n++) link.pass(1, Uint8Array.of(0));
    expect(arrived.length).toBeGreaterThan(1000);
    vi.runAllTimers();
    expect(arrived).toHaveLength(2000);
  });
});
