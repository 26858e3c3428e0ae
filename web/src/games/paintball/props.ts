/** What floats or waits in the arena: targets, health packs, perks and the light over the warp pads. */
import { Vector3 } from "three";
import { Constant, HealthPack, Perk, Target } from "../../generated/paintball";
import type { Piece, Records } from "../../sdk";
import {
  type Batch,
  BatchGroup,
  clamp,
  footOf,
  fullTurn,
  Glow,
  MeshBuilder,
  readPoint,
  sizeOf,
  white,
  yawOf,
} from "../../sdk/render";
import { chalk } from "./marker";
import { signals } from "./palette";
import { type PerkLook, perks } from "./perks";
import type { World } from "./world";

const ringsPerPad = 4;
const hover = 0.85;
const labelRange = 40;

export class Props extends BatchGroup {
  private readonly targets = this.batch(target(), Constant.MaxTargets, "casts");
  private readonly rotors = this.batch(rotor(), Constant.MaxTargets);
  private readonly packs = this.batch(pack(), 2, "casts");
  private readonly emblems = perks.map((perk) => this.batch(emblem(perk), Constant.MaxPickups));
  private readonly rings = this.batch(ring(), 2 + Constant.MaxPickups + 4 * ringsPerPad);
  private readonly pads: { at: Vector3; radius: number }[];
  private readonly at = new Vector3();

  constructor(
    private readonly world: World,
    pieces: readonly Piece[],
  ) {
    super();
    this.pads = pieces
      .filter(({ role }) => role === "pad")
      .map((pad) => ({ at: new Vector3(...footOf(pad)), radius: sizeOf(pad)[0] / 2 }));
    world.effects.labels.prepare(["HEALTH", "WARP", ...perks.map(({ name }) => name)]);
  }

  /** `padsReady` is false while the pads would do nothing for the player. */
  draw(poses: Records, padsReady: boolean): void {
    this.begin();
    for (let i = 0; i < poses.count; i++) {
      const kind = poses.kind(i);
      if (kind === Target.kind) this.drawTarget(poses, i);
      else if (kind === HealthPack.kind) this.drawPack(poses, i);
      else if (kind === Perk.kind) this.drawPerk(poses, i);
    }
    if (padsReady) for (const { at, radius } of this.pads) this.drawPad(at, radius);
  }

  /** A target turns its bull's-eye to the viewer. It does not bob, as it must be where it is hit. */
  private drawTarget(poses: Records, record: number): void {
    const { camera, effects, seconds } = this.world;
    const at = readPoint(poses, record, this.at);
    const wobble = Math.sin(seconds * 1.7 + poses.slot(record));
    const yaw = yawOf(camera.position.x - at.x, camera.position.z - at.z);
    const pitch = Math.asin((camera.position.y - at.y) / (camera.position.distanceTo(at) + 0.01));
    this.targets.place(at, Constant.TargetRadius, yaw + wobble * 0.3, white, pitch * 0.8);
    effects.glows.shine(Glow.halo, at, Constant.TargetRadius * 5, signals.target, 0.75 + 0.15 * wobble);
    if (poses.get(record, Target.drifting)) this.rotors.place(at, Constant.TargetRadius, seconds * 14);
  }

  private drawPack(poses: Records, record: number): void {
    const at = readPoint(poses, record, this.at);
    const ready = poses.get(record, HealthPack.backIn) === 0;
    this.rings.place(at, ready ? 0.75 : 0.45, 0, signals.health);
    if (ready) this.drawPickup(this.packs, "HEALTH", signals.health);
  }

  private drawPerk(poses: Records, record: number): void {
    const { arena, camera, seconds } = this.world;
    const at = readPoint(poses, record, this.at);
    const perk = poses.get(record, Perk.perk);
    const look = perks[perk];
    const batch = this.emblems[perk];
    if (!look || !batch || arena.conceals(at, camera.position)) return;
    this.rings.place(at, 0.6, 0, look.color);
    const blinkedOut = poses.get(record, Perk.fading) > 0 && (seconds * 2.5) % 1 > 0.7;
    if (!blinkedOut) this.drawPickup(batch, look.name, look.color);
  }

  /** Hovers over the present point. */
  private drawPickup(batch: Batch, name: string, color: PerkLook["color"]): void {
    const { at } = this;
    const { effects, seconds } = this.world;
    at.y += hover + 0.09 * Math.sin(seconds * 2.4 + at.x);
    batch.place(at, 1.15, seconds * 1.8 + at.z);
    effects.glows.shine(Glow.halo, at, 2, color, 0.7);
    at.y += 0.45;
    this.label(name, color);
  }

  private drawPad(pad: Vector3, radius: number): void {
    const { at } = this;
    const { effects, seconds } = this.world;
    for (let n = 0; n < ringsPerPad; n++) {
      const risen = (seconds * 0.35 + n / ringsPerPad) % 1;
      at.copy(pad).y += risen * 2.8;
      this.rings.place(at, radius * (1 - risen ** 3), 0, signals.warp);
    }
    at.copy(pad).y += 1.4;
    effects.glows.shine(Glow.halo, at, 3.4, signals.warp, 0.7);
    at.y += 1.5;
    this.label("WARP", signals.warp);
  }

  private label(name: string, color: PerkLook["color"]): void {
    const distance = this.at.distanceTo(this.world.camera.position);
    const alpha = clamp((labelRange - distance) / 6, 0, 1);
    if (alpha > 0) this.world.effects.labels.text(name, this.at, 0, clamp(distance * 0.05, 0.2, 0.85), color, alpha);
  }
}

/** A ball of radius 1, ringed about its Z axis. */
function target() {
  const mesh = new MeshBuilder();
  const latitudes = [0, 0.3, 0.58, 0.88, 1.2, 1.57, 2.3, Math.PI];
  const colors = [0x22305c, signals.target, 0x22305c, chalk, signals.target, signals.target, chalk];
  const rim = (n: number) => [Math.sin(latitudes[n] ?? 0), -Math.cos(latitudes[n] ?? 0)] as const;
  mesh.within({ pitch: Math.PI / 2 }, () => {
    for (let band = 0; band < colors.length; band++) {
      mesh.paint(colors[band] ?? chalk, { glow: 0.5 });
      mesh.lathe([0, 0, 0], [rim(band), rim(band + 1)], 14);
    }
  });
  return mesh.build();
}

/** What keeps a drifting target up. */
function rotor() {
  const mesh = new MeshBuilder().paint(0x22305c).rod([0, 0.95, 0], [0, 1.35, 0], 0.08, 0.06, 5);
  for (let blade = 0; blade < 3; blade++) {
    mesh.paint(chalk, { glow: 0.4 });
    mesh.within({ yaw: (blade * fullTurn) / 3, pitch: 0.3 }, () => mesh.box([0.5, 1.25, -0.38], [0.9, 0.04, 0.26]));
  }
  return mesh.build();
}

function pack() {
  const mesh = new MeshBuilder().paint(chalk, { glow: 0.4 }).box([0, 0, 0], [0.56, 0.44, 0.24], 0.05);
  mesh.paint(0x22305c).box([0, 0.25, 0], [0.22, 0.06, 0.06], 0.02);
  mesh.paint(0x12b862, { glow: 0.8 }).box([0, 0, 0], [0.3, 0.1, 0.26]).box([0, 0, 0], [0.1, 0.3, 0.26]);
  return mesh.build();
}

function emblem({ color, addEmblem }: PerkLook) {
  const mesh = new MeshBuilder().paint(color, { glow: 0.45 });
  addEmblem(mesh);
  return mesh.build();
}

/** A hoop of radius 1 that lies on the origin. */
function ring() {
  const section = [
    [1, 0.03],
    [0.96, 0.08],
    [0.92, 0.03],
    [1, 0.03],
  ] as const;
  return new MeshBuilder().dyed(1).lathe([0, 0, 0], section, 18).build();
}
