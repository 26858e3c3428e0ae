/** Stones strewn on the ground. Nothing collides with them, so none is higher than an ankle. */
import { Color, StaticDrawUsage, Vector3 } from "three";
import { type Piece, Random } from "../../../sdk";
import { Batch, footOf, lerp, MeshBuilder, sizeOf, type Tier } from "../../../sdk/render";
import type { Ground } from "./ground";
import { colors } from "./palette";

const most = { fine: 6000, plain: 300 };
const sweptRoles = ["floor", "bay", "base"];

export class Pebbles extends Batch {
  private readonly random = new Random(1971);
  private readonly swept: Piece[];

  constructor(
    private readonly ground: Ground,
    pieces: readonly Piece[],
  ) {
    super(new MeshBuilder().dyed().ball([0, 0.15, 0], [1.15, 0.6, 0.85]).build(), most.fine, "receives");
    this.instanceMatrix.setUsage(StaticDrawUsage);
    this.swept = pieces.filter(({ role }) => sweptRoles.includes(role));
    const { random } = this;
    const boulders = pieces.filter(({ role }) => role === "boulder");
    // The kinds of cluster take turns, so the first few hundred pebbles are a fair sample.
    for (let n = 0; this.count < most.fine; n++) {
      const boulder = boulders[n % boulders.length];
      if (boulder && n < 4 * boulders.length)
        this.strew(footOf(boulder)[0], footOf(boulder)[2], sizeOf(boulder)[0] * 1.5, 5);
      this.strew(random.around(85), random.around(110), 4, 5);
      this.strew(random.around(240), random.around(290), 6, 6);
    }
  }

  follow({ fine }: Tier): void {
    this.count = fine ? most.fine : most.plain;
  }

  private strew(x: number, z: number, reach: number, count: number): void {
    const { random, ground } = this;
    const { heightfield } = ground;
    for (let n = 0; n < count; n++) {
      const at = new Vector3(x + random.around(reach), 0, z + random.around(reach));
      at.y = heightfield.heightAt(at.x, at.z);
      const steep =
        Math.hypot(heightfield.heightAt(at.x + 0.5, at.z) - at.y, heightfield.heightAt(at.x, at.z + 0.5) - at.y) > 0.3;
      if (steep || this.swept.some(({ min, max }) => at.x > min[0] && at.x < max[0] && at.z > min[2] && at.z < max[2]))
        continue;
      const color = new Color(colors.dust).lerp(new Color(colors.basalt), random.between(0.3, 1));
      color.multiplyScalar(lerp(0.3, 0.9, ground.sunAt(at.x, at.z)));
      this.place(at, lerp(0.06, 0.28, random.between(0, 1) ** 3), random.around(3), color, random.around(0.4));
    }
  }
}
