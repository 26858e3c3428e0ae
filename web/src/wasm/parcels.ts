/** A core's output, as web/core/bridge/parcel.go frames it. */
import { parcelHeader } from "../generated/bridge";

export interface Parcel {
  tag: number;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Reads a little-endian 32-bit number. */
export function numberAt(bytes: Uint8Array, at: number): number {
  let value = 0;
  for (let i = 3; i >= 0; i--) value = value * 256 + (bytes[at + i] ?? 0);
  return value;
}

/** Parcels on their way to a receiver, which is free to call the core. */
export class ParcelQueue {
  private readonly parcels: Parcel[] = [];
  private delivering = false;

  constructor(private readonly receive: (parcel: Parcel) => void) {}

  /** Copies the parcels out of a stretch of the core's memory. */
  add(memory: Uint8Array<ArrayBuffer>, start: number, end: number): void {
    for (let at = start; at < end; ) {
      const next = at + parcelHeader + numberAt(memory, at + 1);
      this.parcels.push({ tag: memory[at] ?? 0, bytes: memory.slice(at + parcelHeader, next) });
      at = next;
    }
  }

  /** Hands parcels over in order, even when the receiver's own calls add more. */
  deliver(): void {
    if (this.delivering) return;
    this.delivering = true;
    try {
      for (let parcel = this.parcels.shift(); parcel; parcel = this.parcels.shift()) this.receive(parcel);
    } finally {
      this.delivering = false;
    }
  }

  /** Hands over what waits, even from inside a delivery. */
  flush(): void {
    for (const parcel of this.parcels.splice(0)) this.receive(parcel);
  }

  takeLast(): Parcel | undefined {
    return this.parcels.pop();
  }

  clear(): void {
    this.parcels.length = 0;
  }
}
