/** The crafts of a frame: where each is, and its glider, light and name. */
import { Color, Euler, Matrix4, type PerspectiveCamera, Vector3 } from "three";
import { Constant, Craft } from "../../../generated/glide";
import type { Point, Records, ViewContext } from "../../../sdk";
import {
  type Batch,
  BatchGroup,
  damp,
  fullTurn,
  Glow,
  type Glows,
  Labels,
  MeshBuilder,
  readPoint,
  smoothstep,
  white,
} from "../../../sdk/render";
import type { Air } from "../world/air";
import { crystal } from "../world/landmarks";
import { paintedMaterial } from "../world/painted-material";

/** One place in the match, as last drawn. */
export class Flier {
  present = false;
  readonly at = new Vector3();
  yaw = 0;
  pitch = 0;
  bank = 0;
  phase = 0;
  boosting = false;
  guarded = false;
  medal = 0;
  name = "";
  readonly color = new Color();
  /** How much of the glider there is, from 0 to 1. */
  presence = 0;
  /** `boosting`, eased. */
  flare = 0;
  /** The roll of a tumble. */
  spin = 0;
  private paint = "";

  dress(name: string, paint: string): void {
    this.name = name;
    if (paint !== this.paint) this.color.set(paint);
    this.paint = paint;
  }

  /** Writes the way that it flies. */
  along(into: Vector3): Vector3 {
    const level = Math.cos(this.pitch);
    return into.set(-Math.sin(this.yaw) * level, Math.sin(this.pitch), -Math.cos(this.yaw) * level);
  }
}

/** A swallow of folded paper, with light along its edges. It flies along -Z. */
function gliderShape() {
  const mesh = new MeshBuilder(({ x }) => 1 + 0.07 * x * x);
  for (const side of [-1, 1]) {
    const p = (x: number, y: number, z: number): Point => [x * side, y, z];
    const [nose, spine, tail] = [p(0, 0, -1.9), p(0, 0.3, -0.2), p(0, 0.05, 1.05)];
    const [shoulder, hip] = [p(0.36, 0.04, -0.75), p(0.34, 0, 0.6)];
    const [wrist, elbow, tip] = [p(1.5, 0.36, -1.05), p(1.4, 0.2, 0.3), p(3.1, 0.3, 0.75)];
    const [ridge, hand] = [p(1.45, 0.36, -0.45), p(2.4, 0.36, -0.4)];
    mesh.paint(0xfffaf2, { glow: 0.4 }).face(nose, shoulder, spine).face(spine, shoulder, hip).face(spine, hip, tail);
    mesh.face(shoulder, wrist, ridge).face(shoulder, ridge, hip).face(hip, ridge, elbow).face(wrist, hand, ridge);
    mesh.paint(0xffffff, { dye: 0.7, glow: 0.55 }).face(ridge, hand, elbow);
    mesh.paint(0xffffff, { dye: 0.96, glow: 0.6 }).face(hand, tip, elbow);
    mesh.face(hip, p(0.85, 0.3, 2.1), tail);
    mesh
      .paint(0xffffff, { dye: 0.55, glow: 1 })
      .face(elbow, tip, p(1.45, 0.18, 0.46))
      .face(hip, elbow, p(1.45, 0.18, 0.46));
    mesh
      .paint(0x4a4f8c)
      .face(nose, shoulder, p(0, -0.4, -0.3))
      .face(shoulder, hip, p(0, -0.4, -0.3));
    mesh.face(hip, tail, p(0, -0.4, -0.3));
  }
  mesh.paint(0x3a4a9c, { glow: 0.3 });
  return mesh.within({ at: [0, 0.2, -0.7], pitch: Math.PI / 2 - 0.2 }, () => crystal(mesh, 0.15, 1.4, 6)).build();
}

export const nameRange = 130;
/** A wing meets the air at an angle, which also shows more of it to the camera behind. */
const noseUp = 0.13;

export class Fleet extends BatchGroup {
  readonly fliers = Array.from({ length: Constant.maxPlayers }, () => new Flier());
  private readonly gliders: Batch;
  private readonly jewels: Batch;
  private readonly labels = this.include(new Labels(Constant.maxPlayers));
  private readonly placing = new Matrix4();
  private readonly turn = new Euler(0, 0, 0, "YXZ");
  private readonly spot = new Vector3();

  constructor(
    private readonly air: Air,
    private readonly glows: Glows,
    private readonly context: ViewContext,
  ) {
    super();
    const material = paintedMaterial(air);
    const jewel = crystal(new MeshBuilder().paint(0xffffff, { dye: 0.35, glow: 0.8 }), 0.3, 1.3, 4).build();
    this.gliders = this.batch(gliderShape(), Constant.maxPlayers, "none", material);
    this.jewels = this.batch(jewel, 6, "none", material);
  }

  read(poses: Records, dt: number): void {
    for (const flier of this.fliers) flier.present = false;
    for (let i = 0; i < poses.count; i++) {
      const flier = poses.kind(i) === Craft.kind ? this.fliers[poses.slot(i)] : undefined;
      if (!flier) continue;
      const member = this.context.member(poses.slot(i));
      flier.dress(member?.name ?? "", member?.color ?? "#ffffff");
      flier.present = true;
      readPoint(poses, i, flier.at);
      flier.yaw = poses.get(i, Craft.yaw);
      flier.pitch = poses.get(i, Craft.pitch);
      flier.bank = poses.get(i, Craft.bank);
      flier.phase = poses.get(i, Craft.phase);
      flier.boosting = poses.get(i, Craft.boosting) > 0;
      flier.guarded = poses.get(i, Craft.guarded) > 0;
      flier.medal = poses.get(i, Craft.medal);
    }
    for (const flier of this.fliers) {
      flier.presence = flier.present ? damp(flier.presence, flier.phase === Constant.dozing ? 0 : 1, 4, dt) : 0;
      flier.flare = damp(flier.flare, Number(flier.boosting), 9, dt);
      flier.spin = flier.phase === Constant.tumbling ? damp(flier.spin, 2 * fullTurn, 4.5, dt) : 0;
    }
  }

  show(camera: PerspectiveCamera, followed: Flier | undefined): void {
    this.begin();
    for (let player = 0; player < this.fliers.length; player++) {
      const flier = this.fliers[player];
      if (!flier?.present) continue;
      const distance = flier.at.distanceTo(camera.position);
      this.showGlider(flier, distance);
      if (flier === followed) continue;
      if (flier.medal > 0) this.showMedal(flier, distance);
      if (distance > nameRange || !this.context.options().nameTags || this.context.demo) continue;
      const height = 0.35 + 0.026 * distance;
      const alpha = 1 - smoothstep(distance, 0.88 * nameRange, nameRange);
      this.labels.text(flier.name, flier.at, -1.4 - height, height, white, alpha);
    }
  }

  private showGlider(flier: Flier, distance: number): void {
    const { placing, spot, glows } = this;
    const { color, flare, presence } = flier;
    placing.makeRotationFromEuler(this.turn.set(flier.pitch + noseUp, flier.yaw, -flier.bank - flier.spin));
    // The wings sweep back in a boost.
    placing.scale(spot.set(1 - 0.2 * flare, 1, 1 + 0.15 * flare).multiplyScalar(presence));
    this.gliders.put(placing.setPosition(flier.at), color);

    spot.set(0, 0.05, 1.1).applyMatrix4(placing);
    glows.shine(Glow.halo, spot, (1.2 + 2.8 * flare + 0.035 * distance) * presence, color, 0.75);
    glows.shine(Glow.halo, spot, (0.8 + 1.3 * flare + 0.01 * distance) * presence, white, 1);
    for (let side = -1; side <= 1 && distance < nameRange; side += 2) {
      glows.shine(Glow.halo, spot.set(3.1 * side, 0.3, 0.75).applyMatrix4(placing), 0.8 * presence, color, 0.7);
      glows.shine(Glow.halo, spot, 0.35 * presence, white, 1);
    }
  }

  /** Three jewels over the leader, two over the second and one over the third. */
  private showMedal({ at, medal, color }: Flier, distance: number): void {
    const size = 1 + 0.014 * distance;
    const count = 4 - medal;
    for (let n = 0; n < count; n++) {
      const angle = 1.5 * this.air.seconds + (n / count) * fullTurn;
      this.spot.setFromCylindricalCoords(count > 1 ? 0.75 * size : 0, angle, 1.2 + 1.3 * size).add(at);
      this.jewels.place(this.spot, size, angle, color);
      this.glows.shine(Glow.halo, this.spot, 2.4 * size, color, 0.5);
    }
  }
}
