/** Every weapon in the world, in hands and on racks, and the packs. */
import { Color, Euler, Matrix4, Vector3 } from "three";
import { Constant, Pickup } from "../../../generated/flags";
import type { Records } from "../../../sdk";
import {
  type Batch,
  BatchGroup,
  buildGeometry,
  Glow,
  type MeshBuilder,
  readPoint,
  smoothstep,
} from "../../../sdk/render";
import type { World } from "../world";
import { assemble, weapons } from "./weapons";

interface Pack {
  title: string;
  light: Readonly<Color>;
  add(mesh: MeshBuilder): void;
}

export const packs: Readonly<Record<number, Pack>> = {
  [Constant.PackHealth]: {
    title: "Health",
    light: new Color(0x2fd67b),
    add(mesh) {
      mesh.paint(0xffffff, { glow: 0.3 }).box([0, 0, 0], [0.52, 0.44, 0.24], 0.06);
      mesh.dyed(1).box([0, 0, 0], [0.3, 0.1, 0.26]).box([0, 0, 0], [0.1, 0.3, 0.26]);
    },
  },
  [Constant.PackAmmo]: {
    title: "Ammo",
    light: new Color(0xffc933),
    add(mesh) {
      mesh.paint(0x39425e, { glow: 0.2 }).box([0, -0.12, 0], [0.52, 0.24, 0.22], 0.04);
      for (const x of [-0.16, 0, 0.16])
        mesh.dyed(1).rod([x, 0, 0], [x, 0.16, 0], 0.06).rod([x, 0.16, 0], [x, 0.28, 0], 0.06, 0.01);
    },
  },
  [Constant.PackCell]: {
    title: "Rail cell",
    light: new Color(0x6fe3ff),
    add(mesh) {
      mesh.dyed(1).rod([0, -0.2, 0], [0, 0.2, 0], 0.13);
      for (const y of [-0.28, 0.18]) mesh.paint(0xe08a45, { glow: 0.2 }).rod([0, y, 0], [0, y + 0.1, 0], 0.17);
    },
  },
};

const namedWithin = 18;
/** In a runner's fist a weapon is as much larger than life as the runner's head is. */
const heldScale = new Vector3().setScalar(1.45);
const rackedScale = { gun: new Vector3().setScalar(2.1), other: new Vector3().setScalar(1.2) };

export class Armoury extends BatchGroup {
  /** By the core's number for each item. */
  private readonly batches: (Batch | undefined)[];
  private readonly point = new Vector3();
  private readonly turn = new Euler(0, 0, 0, "YXZ");
  private readonly placing = new Matrix4();

  constructor(private readonly world: World) {
    super();
    this.batches = weapons.map((weapon) => weapon && this.batch(assemble(weapon), Constant.MaxPlayers + 8, "casts"));
    for (const [item, { add }] of Object.entries(packs))
      this.batches[Number(item)] = this.batch(buildGeometry(add), 24, "casts");
    world.effects.labels.prepare([...weapons, ...Object.values(packs)].map((item) => item?.title ?? ""));
  }

  /** Empties the frame's batches, and adds the weapons and packs that can be picked up. */
  draw(poses: Records): void {
    this.begin();
    for (let i = 0; i < poses.count; i++) {
      if (poses.kind(i) !== Pickup.kind || !poses.get(i, Pickup.ready)) continue;
      if (this.world.shows(readPoint(poses, i, this.point))) this.drawPickup(poses.get(i, Pickup.item));
    }
  }

  /** Adds a weapon that is in a hand. */
  show(weapon: number, placing: Matrix4, light: Readonly<Color>): void {
    this.batches[weapon]?.put(this.placing.copy(placing).scale(heldScale), light);
  }

  private drawPickup(item: number): void {
    const { point, turn, placing } = this;
    const { effects, seconds, camera, demo } = this.world;
    const look = weapons[item] ?? packs[item];
    if (!look) return;
    const katana = item === Constant.WeaponKatana;
    const gun = weapons[item] !== undefined && !katana;
    point.y += (gun ? 1 : 0.8) + Math.sin(seconds * 2 + item) * 0.07;
    turn.x = katana ? -0.7 : 0.15;
    turn.y = seconds * 1.3 + item;
    placing.makeRotationFromEuler(turn).scale(gun ? rackedScale.gun : rackedScale.other);
    this.batches[item]?.put(placing.setPosition(point), look.light);
    effects.glows.shine(Glow.halo, point, 1.9, look.light, 0.45);
    const alpha = 1 - smoothstep(point.distanceTo(camera.position), namedWithin - 5, namedWithin);
    if (alpha > 0 && !demo) effects.labels.text(look.title, point, katana ? 0.9 : 0.6, 0.36, undefined, alpha);
  }
}
