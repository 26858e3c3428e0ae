/** The two flags: on their stands under a column of light, on the ground, or on a carrier's back. */
import { DoubleSide, Euler, Matrix4, Vector3 } from "three";
import { Constant, Flag } from "../../generated/flags";
import { Glow, MeshBuilder, SceneLayer, Surface } from "../../sdk/render";
import { addEmblems } from "./emblems";
import { type Reading, teams } from "./reading";
import type { Runner } from "./runners/runner";
import type { World } from "./world";

const poleHeight = 3;
const [strips, stripWidth, clothHeight] = [10, 0.16, 1.05];
const windYaw = 0.5;

export class Banners extends SceneLayer<World, Reading> {
  private readonly poles = teams.map((team) => this.batch(pole(team), 1, "casts"));
  private readonly cloth = this.batch(strip(), teams.length * strips, "casts");
  private readonly beams = this.batch(
    beam(),
    2,
    "none",
    new Surface({ opacity: 0.2, transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true }),
  );
  private readonly foot = new Vector3();
  private readonly size = new Vector3();
  private readonly turn = new Euler(0, 0, 0, "YXZ");
  private readonly placing = new Matrix4();
  private readonly link = new Matrix4();

  /** `inside` is the runner seen in first person, whose own flag is not drawn on their back. */
  draw(inside: Runner | undefined): void {
    this.begin();
    for (const team of teams) {
      const carrier = this.reading.runner(this.reading.flag(team, Flag.carrier));
      if (this.reading.flag(team, Flag.state) < 0 || (carrier && carrier === inside)) continue;
      if (carrier) this.strapOn(carrier);
      else this.plant(team);
      this.poles[team - 1]?.put(this.placing, this.reading.tint(team));
      this.wave(team, carrier ? 13 : 5);
    }
  }

  private strapOn({ feet, yaw, gait }: Runner): void {
    this.foot.set(Math.sin(yaw) * 0.2, 0.6, Math.cos(yaw) * 0.2).add(feet);
    this.placing.makeRotationFromEuler(this.turn.set(0, yaw - Math.PI / 2, -0.12 - gait.speed * 0.02));
    this.placing.scale(this.size.setScalar(0.72)).setPosition(this.foot);
  }

  private plant(team: number): void {
    const { reading, foot } = this;
    const dropped = reading.flag(team, Flag.state) === Constant.FlagDropped;
    foot.set(reading.flag(team, Flag.x), reading.flag(team, Flag.y), reading.flag(team, Flag.z));
    this.placing.makeRotationFromEuler(this.turn.set(0, windYaw, dropped ? -0.4 : 0));
    this.placing.scale(this.size.setScalar(dropped ? 0.8 : 1)).setPosition(foot);
    this.beams.place(foot, 1, 0, reading.tint(team));
    foot.y += 0.4;
    this.world.effects.glows.shine(Glow.halo, foot, 2.6, reading.tint(team), 0.5);
  }

  /** Each strip of the cloth is hinged to the last. */
  private wave(team: number, speed: number): void {
    const { placing, link } = this;
    placing.multiply(link.makeTranslation(0.03, poleHeight - clothHeight / 2 - 0.05, 0));
    for (let n = 0; n < strips; n++) {
      placing.multiply(link.makeRotationY(Math.cos(n * 0.85 - this.world.seconds * speed) * (0.2 + n * 0.025)));
      this.cloth.put(placing, this.reading.tint(team));
      placing.multiply(link.makeScale(1, 0.955, 1).setPosition(stripWidth, 0, 0));
    }
  }
}

function pole(team: number) {
  const mesh = new MeshBuilder().paint(0xf4f6fb, { glow: 0.3 }).rod([0, 0, 0], [0, poleHeight + 0.1, 0], 0.045, 0.035);
  mesh.dyed(0.8);
  return mesh.within({ at: [0, poleHeight + 0.28, 0] }, () => addEmblems(mesh, team, 0.24, 0.02)).build();
}

function strip() {
  const mesh = new MeshBuilder().dyed(0.45);
  mesh.box([stripWidth / 2, 0, 0], [stripWidth + 0.004, clothHeight, 0.012]);
  return mesh
    .paint(0xffffff, { glow: 0.45 })
    .box([stripWidth / 2, 0, 0], [stripWidth + 0.005, 0.2, 0.02])
    .build();
}

function beam() {
  const outline = [
    [0, 3.6],
    [0.45, 6],
    [0, 70],
  ] as const;
  return new MeshBuilder().dyed(1).lathe([0, 0, 0], outline, 8).build();
}
