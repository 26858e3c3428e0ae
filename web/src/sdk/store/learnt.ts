import type { Device } from "../game";
import { type GetStorage, Saved } from "./saved";

/** For each device. The five games have about 30 between them. */
const maxLearnt = 256;

/** The controls that the player has used on each kind of device, in any game. */
export class Learnt {
  private readonly saved: Saved;
  private readonly known = new Map<Device, readonly string[]>();

  constructor(storage: GetStorage) {
    this.saved = new Saved(storage, "volley.learnt", 1);
  }

  has(device: Device, control: string): boolean {
    const known = this.known.get(device) ?? this.stored(device);
    this.known.set(device, known);
    return known.includes(control);
  }

  /** Adds to what is stored now, so that what another tab has learnt is kept. */
  add(device: Device, control: string): void {
    if (this.has(device, control)) return;
    const known = [...new Set([...this.stored(device), control])].slice(-maxLearnt);
    this.known.set(device, known);
    this.saved.write({ ...this.saved.read(), [device]: known });
  }

  private stored(device: Device): string[] {
    const ids = this.saved.read()[device];
    return Array.isArray(ids) ? ids.filter((id) => typeof id === "string") : [];
  }
}
