/** The hit boxes and colliders, drawn from the core's own tables and pieces. */
import { Box3, Color } from "three";
import { Constant, HitBoxes } from "../../generated/flags";
import type { Piece, ViewOptions } from "../../sdk";
import { boundsOf, Outlines } from "../../sdk/render";
import type { Reading } from "./reading";

const [colliderColor, bodyColor] = [new Color(0x00ffd0), new Color(0xff3df2)];

export class Overlays extends Outlines {
  private readonly colliders: Box3[];
  private readonly body = new Box3();

  constructor(pieces: readonly Piece[]) {
    super((pieces.length + Constant.MaxPlayers) * 12);
    this.colliders = pieces.filter(({ solid, ground }) => solid && !ground).map(boundsOf);
  }

  draw(reading: Reading, { hitBoxes, colliders }: ViewOptions): void {
    const { body } = this;
    this.begin();
    if (colliders) for (const bounds of this.colliders) this.box(bounds, colliderColor);
    if (!hitBoxes) return;
    for (const { present, down, player, move, feet } of reading.runners) {
      const hitBox = HitBoxes[move];
      if (!present || down || !hitBox || reading.isYou(player)) continue;
      body.min.fromArray(hitBox.min);
      body.max.fromArray(hitBox.max);
      this.box(body.translate(feet), bodyColor);
    }
  }
}
