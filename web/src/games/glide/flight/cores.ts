/** The cores that can be taken. Gold is theirs alone. */
import { Color, Vector3, type Vector3Like } from "three";
import type { Records } from "../../../core/types";
import { Constant, Core } from "../../../generated/glide";
import { Batch, white } from "../../../render/batch";
import { smoothstep } from "../../../render/easing";
import { Glow, type Glows } from "../../../render/effects/glows";
import { Mould } from "../../../render/mould";
import { readPoint } from "../../../render/records";
import type { Air } from "../world/air";
import { crystal } from "../world/landmarks";
import { paintwork } from "../world/paintwork";

export const gold: Readonly<Color> = new Color(0xffcf40);

const glint = new Color(0xfffbe0);
const range = 420;
const growSeconds = 0.45;

export class Cores extends Batch {
  /** When each core appeared, and when it was last listed. */
  private readonly born = new Float64Array(Constant.maxCores);
  private readonly listed = new Float64Array(Constant.maxCores);
  private shownAt = 0;
  private readonly at = new Vector3();
  private readonly eye = new Vector3();

  constructor(
    private readonly air: Air,
    private readonly glows: Glows,
  ) {
    const mould = new Mould(({ x, y }) => 1.1 + 0.22 * y + 0.55 * x).paint(0xffc83a, { glow: 0.7 });
    super(crystal(mould, 0.85, 2.9, 5).build(), Constant.maxCores, "none", paintwork(air));
  }

  show(poses: Records, eye: Vector3Like): void {
    const now = this.air.time.value;
    this.eye.copy(eye);
    this.begin();
    for (let i = 0; i < poses.count; i++) {
      if (poses.kind(i) !== Core.kind) continue;
      const slot = poses.slot(i);
      if (this.listed[slot] !== this.shownAt) this.born[slot] = now;
      this.listed[slot] = now;
      const distance = readPoint(poses, i, this.at).distanceTo(eye);
      if (distance > range) continue;
      const grown = smoothstep(now - (this.born[slot] ?? 0), 0, growSeconds);
      const worth = Math.min(poses.get(i, Core.worth), 9) ** 0.3;
      this.showCore(now * 1.8 - slot * 0.7, grown * worth * (1 - smoothstep(distance, 0.75 * range, range)), distance);
    }
    this.shownAt = now;
  }

  /** The beat runs along a string, which shows the way to fly it. */
  private showCore(beat: number, size: number, distance: number): void {
    const { at, glows } = this;
    at.y += 0.3 * Math.sin(beat);
    this.place(at, size * (1 + 0.002 * distance), beat, white);
    glows.shine(Glow.halo, at, size * (6.5 + Math.sin(beat) + 0.012 * distance), gold, 0.55);
    // The glint is brought forward, or the crystal would hide it.
    glows.shine(
      Glow.halo,
      at.lerp(this.eye, Math.min(0.5, (1.6 * size) / distance)),
      size * (2.4 + 0.006 * distance),
      glint,
      1,
    );
  }
}
