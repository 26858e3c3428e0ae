/** The hit boxes and colliders, drawn from the core's own poses, constants and pieces. */
import { Box3, Color, Vector3 } from "three";
import { Constant, HitBox, Target } from "../../generated/paintball";
import type { Piece, Records, ViewOptions } from "../../sdk";
import { boundsOf, Outlines, readPoint } from "../../sdk/render";
import { type Figures, isFigure } from "./figures";
import type { Arena } from "./scenery/arena";

const hitColor = new Color(0xff3df2);
const hitBox = new Box3(new Vector3(...HitBox.min), new Vector3(...HitBox.max));

function colliderColor({ role, mover }: Piece): number {
  if (mover > 0) return 0xff9500;
  if (role === "wall" || role === "floor") return 0x0040ff;
  return ["deck", "pillar", "rail", "stair"].includes(role) ? 0x9b30ff : 0x00ffd0;
}

export class Overlays extends Outlines {
  private readonly colliders: { piece: Piece; bounds: Box3; color: Color }[];
  private readonly placed = new Box3();
  private readonly at = new Vector3();

  constructor(
    pieces: readonly Piece[],
    private readonly arena: Arena,
    private readonly figures: Figures,
  ) {
    super(pieces.length * 12 + 3000);
    this.colliders = pieces
      .filter(({ solid }) => solid)
      .map((piece) => ({ piece, bounds: boundsOf(piece), color: new Color(colliderColor(piece)) }));
  }

  /** `own` is the record of the body that the camera is in. */
  draw(poses: Records, own: number, { hitBoxes, colliders }: ViewOptions): void {
    this.begin();
    if (colliders) this.drawColliders();
    if (hitBoxes) for (let i = 0; i < poses.count; i++) if (i !== own) this.drawHitBox(poses, i);
  }

  private drawColliders(): void {
    for (const { piece, bounds, color } of this.colliders) {
      const mover = this.arena.movers.get(piece.mover);
      this.placed.copy(bounds);
      if (mover) this.placed.translate(mover.position);
      this.box(this.placed, color, piece.shape === "wedge" ? piece.turns : -1);
    }
  }

  private drawHitBox(poses: Records, record: number): void {
    const kind = poses.kind(record);
    if (kind === Target.kind) this.sphere(readPoint(poses, record, this.at), Constant.TargetRadius, hitColor);
    if (!isFigure(kind) || this.figures.actor(poses.slot(record))?.downFor !== 0) return;
    this.box(this.placed.copy(hitBox).translate(readPoint(poses, record, this.at)), hitColor);
  }
}
