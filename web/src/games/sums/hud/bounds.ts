/** The parts of the picture that the HUD lies on, in CSS pixels from its middle, with +Y up. */
import { Box2 } from "three";

export class HudBounds {
  readonly boxes: readonly Box2[];
  private readonly observer = new ResizeObserver(() => this.measure());

  constructor(
    private readonly picture: HTMLElement,
    private readonly plates: readonly HTMLElement[],
  ) {
    this.boxes = plates.map(() => new Box2());
    for (const element of [picture, ...plates]) this.observer.observe(element);
  }

  dispose(): void {
    this.observer.disconnect();
  }

  private measure(): void {
    const [x, y] = [this.picture.offsetWidth / 2, this.picture.offsetHeight / 2];
    this.plates.forEach(({ offsetLeft, offsetTop, offsetWidth, offsetHeight }, n) => {
      this.boxes[n]?.min.set(offsetLeft - x, y - offsetTop - offsetHeight);
      this.boxes[n]?.max.set(offsetLeft + offsetWidth - x, y - offsetTop);
    });
  }
}
