/** The parts of the picture that the HUD lies on, in CSS pixels from its middle, with +Y up. */
import { Box2 } from "three";
import type { Hud, Region } from "../../../sdk";

/** The chat and the stick are left out: each is mostly empty space. */
const covering: readonly Region[] = ["room", "top", "corner", "above", "left", "bottom", "right", "keys"];
const maxPlates = 12;

export class HudBounds {
  readonly boxes: readonly Box2[] = Array.from({ length: maxPlates }, () => new Box2());
  private readonly regions: readonly HTMLElement[];
  private readonly resizes = new ResizeObserver(() => this.measure());
  private readonly arrivals = new MutationObserver(() => this.observe());

  constructor(private readonly hud: Hud) {
    this.regions = covering.map((name) => hud.regions[name]);
    for (const region of this.regions) this.arrivals.observe(region, { childList: true });
    this.observe();
  }

  dispose(): void {
    this.resizes.disconnect();
    this.arrivals.disconnect();
  }

  private plates(): Element[] {
    return this.regions.flatMap((region) => [...region.children]);
  }

  private observe(): void {
    this.resizes.disconnect();
    for (const element of [this.hud.root, ...this.regions, ...this.plates()]) this.resizes.observe(element);
  }

  private measure(): void {
    const picture = this.hud.root.getBoundingClientRect();
    const [x, y] = [picture.x + picture.width / 2, picture.y + picture.height / 2];
    const shown = this.plates()
      .map((plate) => plate.getBoundingClientRect())
      .filter(({ width }) => width > 0);
    this.boxes.forEach((box, n) => {
      const plate = shown[n];
      box.makeEmpty();
      if (!plate) return;
      box.min.set(plate.left - x, y - plate.bottom);
      box.max.set(plate.right - x, y - plate.top);
    });
  }
}
