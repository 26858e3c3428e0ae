/** Base64, for checkpoints that are sent or stored in JSON. */
import type { Checkpoint } from "./messages";

export function toBase64(checkpoint: Checkpoint): string {
  return btoa(Array.from(checkpoint, (byte) => String.fromCharCode(byte)).join(""));
}

/** Text that is not base64 gives no bytes, which the room refuses like any damaged checkpoint. */
export function fromBase64(text: string): Checkpoint {
  try {
    return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}
