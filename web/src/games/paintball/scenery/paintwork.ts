/** The paint on the arena. A splat on a slider travels with it. */
import { type Color, MathUtils, Vector3 } from "three";
import type { Piece } from "../../../sdk";
import { confine, Splats, type Tier } from "../../../sdk/render";
import type { Arena } from "./arena";

const stock = { still: 768, moving: 48, plain: 48 };
/** How near a piece a round must land to be on it, in metres. */
const touch = 0.04;

export class Paintwork {
  private readonly still = new Splats(stock.still);
  private readonly moving = new Map<number, Splats>();
  private readonly all = [this.still];
  private readonly surfaces: Piece[];
  private readonly local = new Vector3();
  private readonly probe = new Vector3();

  constructor(
    private readonly arena: Arena,
    pieces: readonly Piece[],
  ) {
    // A secret room's shell takes paint like any crate. What is never drawn takes none.
    this.surfaces = pieces.filter(({ role, solid }) => (solid && role !== "unseen") || role === "crate");
    arena.add(this.still);
    for (const [mover, carrier] of arena.movers) {
      const splats = new Splats(stock.moving);
      this.moving.set(mover, splats);
      this.all.push(splats);
      carrier.add(splats);
    }
  }

  /** Paints where a round has landed, if there is a colour, and reports whether anything is drawn there. `mover` is 0 for still pieces. */
  splash(at: Vector3, normal: Vector3, mover: number, color: Readonly<Color> | undefined): boolean {
    this.local.copy(at);
    const carrier = this.arena.movers.get(mover);
    if (carrier) this.local.sub(carrier.position);
    const piece = this.surfaceAt(this.local, mover);
    if (!piece) return false;
    const splats = this.moving.get(mover) ?? this.still;
    if (color) splats.splash(this.local, normal, MathUtils.randFloat(0.22, 0.36), color, piece);
    return true;
  }

  follow(tier: Tier): void {
    for (const splats of this.all) splats.keep(tier.fine ? stock.still : stock.plain);
  }

  private surfaceAt(point: Vector3, mover: number): Piece | undefined {
    let nearest: Piece | undefined;
    // A slider is drawn a moment on from where the round met it.
    let gap = mover === 0 ? touch : 1;
    for (const surface of this.surfaces) {
      if (surface.mover !== mover) continue;
      const distance = confine(surface, this.probe.copy(point)).distanceTo(point);
      if (distance >= gap) continue;
      gap = distance;
      nearest = surface;
    }
    return nearest;
  }
}
