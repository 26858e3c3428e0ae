/** The hit boxes and colliders, drawn from the core's own poses, tables and pieces. */
import { Box3, Color, Matrix4, Vector3 } from "three";
import { Constant, HitBoxes, Player } from "../../generated/skirmish";
import type { Piece, Records, ViewOptions } from "../../sdk";
import { boundsOf, Outlines, readPoint } from "../../sdk/render";

const colors = { collider: new Color(0x00ffd0), head: new Color(0xffe23d), body: new Color(0xff3df2) };

export class Overlays extends Outlines {
  private readonly colliders: { bounds: Box3; wedgeTurns: number }[];
  private readonly posed = new Box3();
  private readonly low = new Vector3();
  private readonly placing = new Matrix4();

  constructor(pieces: readonly Piece[]) {
    super((pieces.length + Constant.MaxPlayers * HitBoxes.length) * 12);
    this.colliders = pieces
      .filter(({ solid }) => solid)
      .map((piece) => ({ bounds: boundsOf(piece), wedgeTurns: piece.shape === "wedge" ? piece.turns : -1 }));
  }

  /** `own` is the record of the body that the camera is in. */
  draw(poses: Records, own: number, { hitBoxes, colliders }: ViewOptions): void {
    this.begin();
    if (colliders) for (const { bounds, wedgeTurns } of this.colliders) this.box(bounds, colors.collider, wedgeTurns);
    if (!hitBoxes) return;
    for (let i = 0; i < poses.count; i++) if (i !== own && poses.kind(i) === Player.kind) this.drawHitBoxes(poses, i);
  }

  private drawHitBoxes(poses: Records, record: number): void {
    const { posed, low } = this;
    const stance = poses.get(record, Player.stance);
    const crouch = poses.get(record, Player.crouch);
    if (stance === Constant.StanceDown) return;
    this.frame = this.placing.makeRotationY(poses.get(record, Player.yaw)).setPosition(readPoint(poses, record, low));
    for (const { struck, upright, crouched, sliding } of HitBoxes) {
      const { min, max } = stance === Constant.StanceSlide ? sliding : crouched;
      posed.min.fromArray(upright.min).lerp(low.fromArray(min), crouch);
      posed.max.fromArray(upright.max).lerp(low.fromArray(max), crouch);
      this.box(posed, struck === Constant.StruckHead ? colors.head : colors.body);
    }
    this.frame = undefined;
  }
}
