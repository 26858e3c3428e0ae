/** What the map hides from the eye. It serves only drawing and aim assist: the core decides what a shot hits. */
import { Box3, Ray, Vector3 } from "three";
import type { Piece } from "../frame";
import { boundsOf } from "./pieces";

interface Block {
  bounds: Box3;
  mover: number;
}

export class Sightlines {
  private readonly blocks: Block[];
  private readonly ray = new Ray();
  /** Round the line in question. Most blocks lie outside it. */
  private readonly span = new Box3();
  private readonly placed = new Box3();
  private readonly met = new Vector3();

  /** A wedge hides all that its bounds do. `offsetOf` is where a mover is now. */
  constructor(
    pieces: readonly Piece[],
    private readonly offsetOf: (mover: number) => Vector3 | undefined = () => undefined,
  ) {
    this.blocks = pieces.map((piece) => ({ bounds: boundsOf(piece), mover: piece.mover }));
  }

  /** How far one can see from a point towards another, up to the distance between them. */
  reach(from: Vector3, to: Vector3): number {
    let reach = from.distanceTo(to);
    this.ray.origin.copy(from);
    this.ray.lookAt(to);
    this.span.makeEmpty().expandByPoint(from).expandByPoint(to);
    for (let n = 0; n < this.blocks.length; n++) {
      const { bounds, mover } = this.blocks[n] as Block;
      const offset = mover > 0 ? this.offsetOf(mover) : undefined;
      const box = offset ? this.placed.copy(bounds).translate(offset) : bounds;
      if (!box.intersectsBox(this.span) || box.containsPoint(from) || !this.ray.intersectBox(box, this.met)) continue;
      reach = Math.min(reach, this.met.distanceTo(from));
    }
    return reach;
  }

  clear(from: Vector3, to: Vector3): boolean {
    return this.reach(from, to) >= from.distanceTo(to);
  }
}
