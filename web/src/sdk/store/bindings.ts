import { type PadButton, padButtons } from "../input/pad-buttons";
import { type Fields, fieldsOf, type GetStorage, Saved } from "./saved";

const keysPerAction = 2;

/** The player's own controls for one action. What is absent has the game's default, and a null `pad` is none. */
export interface Binding {
  keys?: readonly string[];
  pad?: PadButton | null;
}

function isKeyList(value: unknown): value is string[] {
  const isKey = (key: unknown) => typeof key === "string" && /^[A-Z]\w{1,23}$/.test(key);
  return Array.isArray(value) && value.length <= keysPerAction && value.every(isKey);
}

/** The controls that the player has changed, by the action's id, so that Jump is one key in every game. */
export class Bindings {
  private readonly saved: Saved;

  constructor(storage: GetStorage) {
    this.saved = new Saved(storage, "volley.bindings", 1);
  }

  /** An invalid field falls back to its default, and the other fields are kept. */
  of(action: string): Binding {
    const { keys, pad } = fieldsOf(this.all()[action]);
    const binding: Binding = isKeyList(keys) ? { keys } : {};
    const button = pad === null ? null : padButtons.find((name) => name === pad);
    return button === undefined ? binding : { ...binding, pad: button };
  }

  change(action: string, change: Binding): void {
    this.saved.write({ actions: { ...this.all(), [action]: { ...this.of(action), ...change } } });
  }

  forget(actions: readonly string[]): void {
    const kept = Object.entries(this.all()).filter(([action]) => !actions.includes(action));
    this.saved.write({ actions: Object.fromEntries(kept) });
  }

  private all(): Fields {
    return fieldsOf(this.saved.read().actions);
  }
}
