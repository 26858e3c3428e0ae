import { describe, expect, it } from "vitest";
import { PacketBuffer, ParcelQueue } from "./parcels";

function parcel(tag: number, bytes: readonly number[]): Uint8Array {
  return Uint8Array.from([tag, bytes.length & 255, bytes.length >> 8, 0, 0, ...bytes]);
}

function put(queue: ParcelQueue, tag: number, bytes: readonly number[]): void {
  const framed = parcel(tag, bytes);
  queue.add(framed, 0, framed.length);
}

describe("a queue of parcels", () => {
  it("keeps their order when the receiver adds more than it has room for", () => {
    const heard: [number, number[]][] = [];
    const long = Array.from({ length: 9000 }, (_, n) => n % 251);
    const queue: ParcelQueue = new ParcelQueue((tag, bytes, start, end) => {
      heard.push([tag, [...bytes.subarray(start, end)]]);
      if (tag !== 1) return;
      put(queue, 3, long);
      queue.deliver();
    });
    put(queue, 1, [7]);
    put(queue, 2, []);
    queue.deliver();
    expect(heard).toEqual([
      [1, [7]],
      [2, []],
      [3, long],
    ]);
  });

  it("drops what waits when the receiver clears it, and goes on with what is added next", () => {
    const tags: number[] = [];
    const queue: ParcelQueue = new ParcelQueue((tag) => {
      tags.push(tag);
      if (tag !== 1) return;
      queue.clear();
      put(queue, 3, [1, 2]);
    });
    put(queue, 1, [7]);
    put(queue, 2, [8]);
    queue.deliver();
    expect(tags).toEqual([1, 3]);
  });
});

describe("a packet buffer", () => {
  it("lends one array for every packet of a length", () => {
    const [buffer, bytes] = [new PacketBuffer(), Uint8Array.of(1, 2, 3, 4)];
    const first = buffer.lend(bytes, 0, 2);
    expect([...first]).toEqual([1, 2]);
    expect(buffer.lend(bytes, 2, 4)).toBe(first);
    expect([...first]).toEqual([3, 4]);
  });

  it("copies what is longer than any packet whole", () => {
    const bytes = Uint8Array.from({ length: 3000 }, (_, n) => n);
    expect(new PacketBuffer().lend(bytes, 1, 3000)).toEqual(bytes.subarray(1));
  });
});
