/** What is in flight: plasma balls, the katana's waves and the rail gun's lightning. */
import { Color, Matrix4, Object3D, Vector3 } from "three";
import { Arc, Ball, Constant } from "../../../generated/flags";
import type { Records } from "../../../sdk";
import { Glow, MeshBuilder, readPoint, SceneLayer, smoothstep, white } from "../../../sdk/render";
import type { Reading } from "../reading";
import type { World } from "../world";
import { shotLight } from "./weapons";

const kinks = 14;
const strands = 2;
const sparks = { count: 1, speed: 4, size: 0.035, life: 0.35 };
const lightning = shotLight(Constant.WeaponRail);

export class Missiles extends SceneLayer<World, Reading> {
  private readonly balls = this.batch(ball(), Constant.MaxBalls);
  private readonly waves = this.batch(crescent(), Constant.MaxPlayers);
  private readonly bolts = this.batch(bolt(), Constant.MaxPlayers * kinks * strands);
  private readonly from = new Vector3();
  private readonly to = new Vector3();
  private readonly last = new Vector3();
  private readonly next = new Vector3();
  private readonly size = new Vector3();
  private readonly placing = new Matrix4();
  private readonly roll = new Matrix4();
  private readonly tint = new Color();

  draw(poses: Records): void {
    this.begin();
    for (let i = 0; i < poses.count; i++) {
      if (poses.kind(i) === Ball.kind) this.drawBall(poses, i);
      if (poses.kind(i) === Arc.kind) this.drawArc(poses, i);
    }
  }

  private drawBall(poses: Records, record: number): void {
    const { from, to, placing } = this;
    const weapon = poses.get(record, Ball.weapon);
    const power = poses.get(record, Ball.power);
    const light = shotLight(weapon);
    const away = smoothstep(poses.get(record, Ball.travelled), 0, 5);
    const shooter = this.reading.runner(poses.get(record, Ball.player));
    readPoint(poses, record, from);
    // It flies from the eye, and seems to come from the muzzle.
    if (shooter) from.lerp(shooter.muzzle, 1 - away);
    readPoint(poses, record, to, Ball.alongX).add(from);
    placing.lookAt(from, to, Object3D.DEFAULT_UP).setPosition(from);
    if (weapon === Constant.WeaponKatana) {
      placing.multiply(this.roll.makeRotationZ(power === Constant.CutWaveFromLeft ? -0.7 : 0.7));
      this.waves.put(placing.scale(this.size.setScalar(Constant.WaveRadius * (0.6 + away))), light);
      this.world.effects.glows.shine(Glow.halo, from, 3 * away, light, 0.6);
      return;
    }
    const radius = Constant.BallRadius * (0.55 + 0.2 * power) * (0.25 + 0.75 * away);
    this.balls.put(placing.scale(this.size.setScalar(radius)), light);
    this.world.effects.glows.shine(Glow.halo, from, radius * 9, light, 0.85);
  }

  private drawArc(poses: Records, record: number): void {
    const { from, to } = this;
    const { effects } = this.world;
    readPoint(poses, record, from);
    from.copy(this.reading.runner(poses.slot(record))?.muzzle ?? from);
    readPoint(poses, record, to, Arc.endX);
    for (let strand = 0; strand < strands; strand++) this.drawStrand(strand);
    if (poses.get(record, Arc.struck) === Constant.StruckNothing) return;
    readPoint(poses, record, this.next, Arc.normalX);
    effects.glows.shine(Glow.star, to.addScaledVector(this.next, 0.2), 1.2, lightning, 0.9, Math.random() * 6);
    effects.burst(to, this.next, lightning, sparks);
  }

  private drawStrand(strand: number): void {
    const { from, to, last, next, placing } = this;
    const wander = Math.min(0.3, from.distanceTo(to) * 0.03) * (1 + strand) * (this.reading.reducedMotion ? 0.2 : 1);
    this.tint.copy(lightning).lerp(white, strand ? 0 : 0.7);
    last.copy(from);
    for (let kink = 1; kink <= kinks; kink++) {
      const share = (kink / kinks) ** 1.7;
      const reach = wander * Math.sin(share * Math.PI) ** 0.6 || 0;
      next.lerpVectors(from, to, share).addScaledVector(this.size.randomDirection(), reach);
      const girth = (0.004 + 0.0035 * next.distanceTo(this.world.camera.position)) / (1 + strand * 0.5);
      placing.lookAt(last, next, Object3D.DEFAULT_UP).setPosition(last);
      this.bolts.put(placing.scale(this.size.set(girth, girth, last.distanceTo(next))), this.tint);
      if (strand === 0 && kink % 2) this.world.effects.glows.shine(Glow.halo, next, girth * 26, lightning, 0.45);
      last.copy(next);
    }
  }
}

function ball() {
  const mesh = new MeshBuilder().paint(0xffffff, { dye: 0.4, glow: 1 }).ball([0, 0, 0], 1, true);
  return mesh.dyed(1).rod([0, 0, 0.3], [0, 0, 7], 0.9, 0, 6).build();
}

function crescent() {
  const mesh = new MeshBuilder().paint(0xffffff, { dye: 0.7, glow: 1 });
  const at = (n: number) => [Math.sin(n * 0.3), 0, 0.6 - Math.cos(n * 0.3)] as const;
  const girth = (n: number) => 0.09 * Math.cos(n * 0.31);
  for (let n = -5; n < 5; n++) mesh.rod(at(n), at(n + 1), girth(n), girth(n + 1), 5);
  return mesh.build();
}

function bolt() {
  return new MeshBuilder().dyed(1).rod([0, 0, 0], [0, 0, -1], 1, 1, 4).build();
}
