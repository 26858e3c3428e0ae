/** A core's output, as web/core/bridge/parcel.go frames it. */
import { parcelHeader } from "../generated/bridge";

type Bytes = Uint8Array<ArrayBuffer>;

/** No packet is longer. */
const longestLent = 1280;

/** Reads a little-endian 32-bit number. */
export function numberAt(bytes: Uint8Array, at: number): number {
  let value = 0;
  for (let i = 3; i >= 0; i--) value = value * 256 + (bytes[at + i] ?? 0);
  return value;
}

/** A loop, because `subarray` allocates. */
function copy(from: Uint8Array, start: number, end: number, to: Uint8Array, at: number): void {
  for (let i = start; i < end; i++) to[at + i - start] = from[i] ?? 0;
}

/** One buffer for every packet of a stream, with a view for each length that has come up. */
export class PacketBuffer {
  private readonly buffer = new ArrayBuffer(longestLent);
  private readonly views = new Map<number, Bytes>();

  /** A copy of a stretch of bytes, which the next call may overwrite. */
  lend(bytes: Bytes, start: number, end: number): Bytes {
    const length = end - start;
    if (length > longestLent) return bytes.slice(start, end);
    let view = this.views.get(length);
    if (!view) {
      view = new Uint8Array(this.buffer, 0, length);
      this.views.set(length, view);
    }
    copy(bytes, start, end, view, 0);
    return view;
  }
}

/** Takes the parcel from `start` to `end` of `bytes`. It must have read them before it calls the core. */
export type ParcelReceiver = (tag: number, bytes: Bytes, start: number, end: number) => void;

/** Parcels on their way to a receiver, which is free to call the core. */
export class ParcelQueue {
  private bytes = new Uint8Array(4096);
  /** The parcels that wait lie between these. */
  private start = 0;
  private end = 0;
  private delivering = false;

  constructor(private readonly receive: ParcelReceiver) {}

  /** Copies the parcels out of a stretch of the core's memory. */
  add(memory: Uint8Array, start: number, end: number): void {
    const needed = this.end + end - start;
    if (needed > this.bytes.length) {
      const longer = new Uint8Array(2 * needed);
      longer.set(this.bytes);
      this.bytes = longer;
    }
    copy(memory, start, end, this.bytes, this.end);
    this.end = needed;
  }

  /** Hands parcels over in order, even when the receiver's own calls add more. */
  deliver(): void {
    if (this.delivering) return;
    this.delivering = true;
    try {
      this.flush();
    } finally {
      this.delivering = false;
    }
  }

  /** Hands over what waits, even from inside a delivery. */
  flush(): void {
    while (this.start < this.end) {
      const { bytes, start } = this;
      this.start += parcelHeader + numberAt(bytes, start + 1);
      this.receive(bytes[start] ?? 0, bytes, start + parcelHeader, this.start);
    }
    this.clear();
  }

  clear(): void {
    this.start = this.end = 0;
  }
}
