/** What players put into the world: grenades in flight, sentries, and the ground marked for a mortar. */
import { Color, Object3D, Vector3 } from "three";
import { Constant, Grenade, Sentry, Strike } from "../../generated/skirmish";
import type { Records, ViewInput } from "../../sdk";
import { fullTurn, Glow, MeshBuilder, readPoint, SceneLayer, white } from "../../sdk/render";
import { sentryHead, sentryLegs } from "./guns/gear";
import { grenades } from "./guns/guns";
import type { Reading } from "./reading";
import type { World } from "./world";

const most = Constant.MaxPlayers;
const flare = new Color(0xffb347);
const flareSmoke = { count: 1, size: 0.4, reach: 0.3, rise: 5, life: 1.8 };
const flareEverySeconds = 0.12;

export class Ordnance extends SceneLayer<World, Reading> {
  private readonly grenades = grenades.map(({ shape }) => this.batch(shape(), 2 * most));
  private readonly legs = this.batch(sentryLegs(Constant.SentryEye), most, "casts");
  private readonly heads = this.batch(sentryHead(), most, "casts");
  private readonly rings = this.batch(ring(), 2 * most);
  private readonly at = new Vector3();
  private flareDue = 0;

  constructor(world: World, reading: Reading) {
    super(world, reading);
    world.effects.labels.prepare(["FRAG", "MORTAR"]);
  }

  draw(poses: Records, input: ViewInput | undefined): void {
    const smoking = this.world.seconds >= this.flareDue;
    if (smoking) this.flareDue = this.world.seconds + flareEverySeconds;
    this.begin();
    for (let i = 0; i < poses.count; i++) {
      const kind = poses.kind(i);
      if (kind === Grenade.kind) this.drawGrenade(poses, i);
      else if (kind === Sentry.kind) this.drawSentry(poses, i, input);
      else if (kind === Strike.kind) this.drawStrike(poses, i, smoking);
    }
  }

  /** It tumbles by where it is, so it lies still once it has stopped. */
  private drawGrenade(poses: Records, record: number): void {
    const { world, reading } = this;
    const at = readPoint(poses, record, this.at);
    const burst = poses.get(record, Grenade.burst);
    at.y += 0.05;
    this.grenades[burst]?.place(at, 1.3, at.x * 1.5, white, (at.x + at.z) * 2.5);
    if (burst !== Constant.BurstFrag) return;
    world.effects.glows.shine(Glow.halo, at, 0.9, reading.signalColors.bad, 0.6 + 0.4 * Math.sin(world.seconds * 22));
    const friendly = reading.isFriend(poses.get(record, Grenade.player), poses.get(record, Grenade.team));
    if (!friendly && !world.demo) world.effects.labels.text("FRAG", at, 0.2, 0.3, reading.signalColors.bad);
  }

  private drawSentry(poses: Records, record: number, input: ViewInput | undefined): void {
    const { world, reading } = this;
    const at = readPoint(poses, record, this.at);
    const player = poses.get(record, Sentry.player);
    const team = poses.get(record, Sentry.team);
    const color = reading.tint(player, team);
    this.legs.place(at, 1, 0, color);
    at.y += Constant.SentryEye;
    this.heads.place(at, 1, poses.get(record, Sentry.yaw), color, poses.get(record, Sentry.pitch));
    if (input?.assisting && !reading.isFriend(player, team)) world.offer(input, at, Constant.SentryHalfWidth);
    at.y += 0.24;
    if (poses.get(record, Sentry.alert)) world.effects.glows.shine(Glow.halo, at, 0.7, color, 0.9);
    at.y += 0.15;
    world.tag(at, "", white, poses.get(record, Sentry.health));
  }

  private drawStrike(poses: Records, record: number, smoking: boolean): void {
    const { world, reading } = this;
    const at = readPoint(poses, record, this.at);
    const friendly = reading.isFriend(poses.get(record, Strike.player), poses.get(record, Strike.team));
    const color = friendly ? reading.signalColors.warn : reading.signalColors.bad;
    this.rings.place(at, Constant.StrikeRadius, world.seconds * 0.3, color);
    this.rings.place(at, Constant.StrikeRadius * (1 - ((world.seconds * 0.8) % 1)), 0, color);
    if (poses.get(record, Strike.falling)) return;
    if (smoking) world.puffs.blow(at, Object3D.DEFAULT_UP, flare, flareSmoke);
    world.effects.glows.shine(Glow.halo, at, 2.5, flare, 0.9);
    world.effects.labels.text("MORTAR", at, 2.2, 0.7, color);
  }
}

/** A dashed hoop of radius 1 that lies on the origin. */
function ring() {
  const mesh = new MeshBuilder().dyed(1);
  for (let dash = 0; dash < 24; dash++) {
    mesh.within({ yaw: (dash / 24) * fullTurn }, () => mesh.box([0, 0.018, 1], [0.17, 0.012, 0.022]));
  }
  return mesh.build();
}
