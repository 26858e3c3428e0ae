/** The players: their bodies, guns, footsteps and tags. */
import { Color, Matrix4, Object3D, Vector3 } from "three";
import { Constant, Player } from "../../generated/skirmish";
import type { Records, ViewInput } from "../../sdk";
import { footsteps } from "../../sdk/audio";
import {
  blobShadows,
  bubbles,
  Crowd,
  dress,
  Joint,
  lengths,
  MeshBuilder,
  SceneLayer,
  Skeleton,
  type Tier,
  white,
} from "../../sdk/render";
import { Arsenal } from "./guns/arsenal";
import { knife } from "./guns/gear";
import { muzzleOf } from "./guns/guns";
import { delta, orbit } from "./outfits";
import type { Reading } from "./reading";
import { Soldier } from "./soldier";
import { sounds } from "./sounds";
import type { World } from "./world";

const most = Constant.MaxPlayers;
const shieldColor = new Color(0x6fd8ff);
const slideDust = { count: 5, size: 0.22, reach: 0.7, rise: 0.2, life: 0.6 };
/** From the forearm to a knife in its fist. */
const inFist = new Matrix4().makeRotationX(-Math.PI / 2).setPosition(0, -lengths.forearm, 0);
/** An enemy is named while the crosshair is within this many metres of them. */
const namedWithin = 0.9;

export class Figures extends SceneLayer<World, Reading> {
  private readonly soldiers = Array.from({ length: most }, () => new Soldier());
  private readonly present = new Uint8Array(most);
  private readonly skeleton = new Skeleton();
  private readonly crowds = [
    this.include(new Crowd(dress(orbit), most)),
    this.include(new Crowd(dress(delta), most)),
  ] as const;
  private readonly arsenal = this.include(new Arsenal(most, "casts"));
  private readonly knives = this.batch(knife(), most);
  private readonly plates = this.batch(armour(), most, "receives");
  private readonly bubbles = this.include(bubbles(most));
  private readonly shadows = this.include(blobShadows(most));
  private readonly placing = new Matrix4();
  private readonly point = new Vector3();
  private readonly tint = new Color();
  /** Whether this frame has named an enemy. One name is enough, and two would cover each other. */
  private named = false;

  /** A player who is in this frame. */
  soldier(player: number): Soldier | undefined {
    return this.present[player] ? this.soldiers[player] : undefined;
  }

  /** Moves every figure on. It comes before the camera, which rides on one of them. */
  follow(poses: Records, dt: number): void {
    this.present.fill(0);
    for (let i = 0; i < poses.count; i++) {
      if (poses.kind(i) !== Player.kind) continue;
      this.present[poses.slot(i)] = 1;
      this.soldiers[poses.slot(i)]?.follow(poses, i, this.world.seconds, dt);
    }
  }

  /** The player's own body is drawn only once the camera has left it. */
  draw(poses: Records, nameTags: boolean, tier: Tier, input: ViewInput | undefined): void {
    this.begin();
    this.named = false;
    this.shadows.visible = tier.shadowTexels === 0;
    for (let i = 0; i < poses.count; i++) {
      const soldier = poses.kind(i) === Player.kind ? this.soldier(poses.slot(i)) : undefined;
      if (!soldier || (i === this.reading.body && soldier.downFor === 0)) continue;
      this.sound(soldier);
      this.drawBody(soldier, poses, i);
      if (soldier.downFor === 0 && !this.world.demo) this.drawSigns(poses, i, nameTags, input);
    }
  }

  private sound({ gait, feet, slid, duck }: Soldier): void {
    const { sound, puffs, dust } = this.world;
    if (slid) {
      sound.playAt(sounds.slide, feet);
      puffs.blow(feet, Object3D.DEFAULT_UP, dust, slideDust);
    } else if (gait.landed || (gait.stepped && duck < 0.5)) sound.playAt(footsteps.light, feet);
  }

  private drawBody(soldier: Soldier, poses: Records, record: number): void {
    const { skeleton, placing } = this;
    const gun = poses.get(record, Player.gun);
    const fitted = poses.get(record, Player.attachments);
    const team = poses.get(record, Player.team);
    const color = this.reading.tint(poses.slot(record), team);
    skeleton.pose(soldier, true);
    placing.multiplyMatrices(skeleton.root, skeleton.joint(Joint.weapon));
    muzzleOf(gun, fitted, soldier.muzzle).applyMatrix4(placing);
    if (!this.world.shows(soldier.feet)) return;
    this.arsenal.show(gun, fitted, placing, color);
    this.shadows.place(soldier.ground, 0.42);
    this.crowds[team === 2 ? 1 : 0].show(skeleton, this.tint.copy(color).lerp(white, soldier.flinch * 0.8));
    if (soldier.hands === Constant.HandsKnifing) {
      this.knives.put(placing.multiplyMatrices(skeleton.root, skeleton.joint(Joint.forearm)).multiply(inFist));
    }
    if (poses.get(record, Player.armoured)) {
      this.plates.put(placing.multiplyMatrices(skeleton.root, skeleton.joint(Joint.chest)));
    }
  }

  /** A friend always has a name over them. An enemy has one only in plain view and under the crosshair. */
  private drawSigns(poses: Records, record: number, nameTags: boolean, input: ViewInput | undefined) {
    const { world, reading, point } = this;
    const player = poses.slot(record);
    const team = poses.get(record, Player.team);
    const shielded = poses.get(record, Player.shielded) > 0;
    point.set(0, 0.33, 0).applyMatrix4(this.skeleton.joint(Joint.chest)).applyMatrix4(this.skeleton.root);
    if (shielded) this.bubbles.place(point, 1.05, 0, shieldColor);
    const friend = reading.isFriend(player, team);
    if (!friend && !shielded && input?.assisting) world.offer(input, point, 0.35);
    if (!nameTags) return;
    if (!friend && reading.you >= 0) {
      if (this.named || !this.underCrosshair(point) || !world.sees(point)) return;
      this.named = true;
    }
    point.y += 0.8;
    world.tag(point, reading.name(player), this.tint.copy(reading.tint(player, team)).lerp(white, 0.3));
  }

  private underCrosshair(point: Vector3): boolean {
    const { elements: view } = this.world.camera.matrixWorldInverse;
    const { x, y, z } = point;
    const across = view[0] * x + view[4] * y + view[8] * z + view[12];
    const up = view[1] * x + view[5] * y + view[9] * z + view[13];
    return across * across + up * up < namedWithin ** 2;
  }
}

/** Bright plates over the chest and shoulders, for whoever has earned armour. */
function armour() {
  const mesh = new MeshBuilder().paint(0xe8c860, { glow: 0.35 }).box([0, 0.22, 0], [0.43, 0.12, 0.42], 0.03);
  for (const x of [-0.27, 0.27]) mesh.box([x, 0.53, 0], [0.22, 0.09, 0.26], 0.035);
  return mesh.box([0, 0.51, -0.14], [0.32, 0.09, 0.1], 0.02).build();
}
