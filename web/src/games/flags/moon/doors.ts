/** The bases' doors, each of two panels that slide into the wall. */
import { Matrix4, Vector3 } from "three";
import { Constant, Door } from "../../../generated/flags";
import type { Records } from "../../../sdk";
import { Batch, MeshBuilder, readPoint, smoothstep } from "../../../sdk/render";
import type { Reading } from "../reading";
import type { World } from "../world";
import { shining } from "./looks";
import { colors } from "./palette";
import { sounds } from "./sounds";

export class Doors extends Batch {
  /** How far open each was in the last frame. */
  private readonly before = new Float64Array(Constant.MaxDoors);
  private readonly sill = new Vector3();
  private readonly stretch = new Vector3();
  private readonly slid = new Matrix4();

  constructor(
    private readonly world: World,
    private readonly reading: Reading,
  ) {
    super(panelShape(), 2 * Constant.MaxDoors, "casts");
  }

  draw(poses: Records): void {
    const { sill, slid } = this;
    this.begin();
    for (let i = 0; i < poses.count; i++) {
      if (poses.kind(i) !== Door.kind) continue;
      const door = this.count / 2;
      const open = poses.get(i, Door.open);
      const half = poses.get(i, Door.width) / 2;
      const before = this.before[door] ?? open;
      readPoint(poses, i, sill);
      if ((before < 0.01 && open >= 0.01) || (before > 0.99 && open <= 0.99))
        this.world.sound.playAt(sounds.door, sill);
      this.before[door] = open;
      for (let side = -1; side <= 1; side += 2) {
        slid.makeRotationY(side < 0 ? Math.PI : 0).scale(this.stretch.set(half, poses.get(i, Door.height), 1));
        slid.setPosition(sill.x + side * half * smoothstep(open, 0, 1) * 1.01, sill.y, sill.z);
        this.put(slid, this.reading.tint(sill.z > 0 ? 1 : 2));
      }
    }
  }
}

/** One unit wide and high, from the edge where two panels meet. */
function panelShape() {
  const mesh = new MeshBuilder().paint(colors.steel, { glow: 0.3 }).box([0.5, 0.5, 0], [1, 1, 0.2]);
  mesh
    .paint(colors.slate, { glow: 0.3 })
    .box([0.55, 0.19, 0], [0.7, 0.24, 0.22])
    .box([0.55, 0.76, 0], [0.7, 0.32, 0.22]);
  mesh.dyed(0.7).box([0.52, 0.45, 0], [0.94, 0.14, 0.24]);
  shining(mesh, colors.amber).box([0.02, 0.5, 0], [0.025, 1, 0.25]);
  return mesh.build();
}
