import { type PadLayout, type PadSource, padParts } from "../input/pad-reader";
import { type Fields, fieldsOf, type GetStorage, Saved } from "./saved";

/** Beyond this, the pad that was mapped longest ago is forgotten. */
const maxPads = 32;

function isSource(value: unknown): value is PadSource {
  const { button, axis, full } = fieldsOf(value);
  return button === undefined ? Number.isInteger(axis) && Number.isFinite(full) : Number.isInteger(button);
}

/** The player's own mappings of pads that have no standard one, by the id that the browser gives each model. */
export class PadLayouts {
  private readonly saved: Saved;

  constructor(storage: GetStorage) {
    this.saved = new Saved(storage, "volley.gamepads", 1);
  }

  /** A damaged part is left unmapped, and the others are kept. */
  of(id: string): PadLayout | undefined {
    const stored = fieldsOf(this.all()[id]);
    const parts = padParts.filter((part) => isSource(stored[part]));
    return parts.length > 0 ? Object.fromEntries(parts.map((part) => [part, stored[part]])) : undefined;
  }

  /** With no layout, the pad is forgotten. */
  set(id: string, layout: PadLayout | undefined): void {
    const others = Object.entries(this.all()).filter(([other]) => other !== id);
    this.saved.write({ pads: { ...Object.fromEntries(others.slice(1 - maxPads)), [id]: layout } });
  }

  private all(): Fields {
    return fieldsOf(this.saved.read().pads);
  }
}
