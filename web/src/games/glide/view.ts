/** One match of glide on screen. It holds no rule: it draws the poses and plays the cues that the core gives it. */
import { Scene, Vector3 } from "three";
import { Constant, Hud, Lapse } from "../../generated/glide";
import { type Controls, type Frame, GameView, type ViewContext } from "../../sdk";
import { findKind, Glow, Glows, inverseLerp, type Pass, Subject, white } from "../../sdk/render";
import { Cues } from "./cues";
import { ChaseCamera } from "./flight/chase";
import { Cores } from "./flight/cores";
import { Fall } from "./flight/fall";
import { Fleet, type Flier } from "./flight/fleet";
import { Pointers } from "./flight/pointers";
import { Sparks } from "./flight/sparks";
import { Trails } from "./flight/trails";
import { Instruments } from "./instruments";
import { Reading } from "./reading";
import { chimes, sounds } from "./sounds";
import { World } from "./world/world";

/** How far ahead of the craft, in metres, a ring marks where it is going. */
const markerAhead = 45;
/** No craft goes so many metres in a frame. */
const cutBeyond = 60;

export class GlideView extends GameView {
  private readonly reading = new Reading(this.context.member);
  private readonly world = new World(this.context.scenery);
  private readonly glows = new Glows(600);
  private readonly sparks = new Sparks(this.glows);
  private readonly fleet = new Fleet(this.world.air, this.glows, this.context);
  private readonly pointers = new Pointers(this.fleet.fliers, this.context);
  private readonly trails = new Trails(this.world.air);
  private readonly cores = new Cores(this.world.air);
  private readonly chase = new ChaseCamera(this.world);
  private readonly fall = new Fall(this.world, this.context.arrival);
  private readonly instruments = new Instruments(this.context);
  private readonly cues: Cues;
  readonly passes: readonly Pass[];
  override readonly sounds = [...chimes, ...Object.values(sounds)];
  private readonly velocity = new Vector3();
  private readonly spot = new Vector3();
  private readonly subject = new Subject(cutBeyond);
  private followed: Flier | undefined;
  private readonly before = { phase: Constant.arriving as number, boosting: false };
  /** The host sends every trail again when this changes. A new view must not repeat the last one's. */
  private lapses = Math.floor(Math.random() * 2 ** 14);

  constructor(context: ViewContext) {
    super(context);
    const { reading, world, fleet, sparks, chase, instruments, velocity } = this;
    const scene = new Scene().add(world, fleet, this.trails, this.cores, this.fall, this.glows, this.pointers);
    this.cues = new Cues({ context, reading, world, fliers: fleet.fliers, sparks, chase, instruments, velocity });
    this.passes = [{ scene, camera: chase.camera, follow: (tier) => world.setDetail(tier.fine) }];
    this.choose();
  }

  draw(frame: Frame, _controls: Readonly<Controls>, dt: number): void {
    const { poses, you } = frame;
    const { context, reading } = this;
    const { camera } = this.chase;
    const options = context.options();
    reading.read(frame, options);
    context.mixer.listen(camera);
    this.glows.begin();
    this.fleet.read(poses, dt);
    const own = this.fleet.fliers[you];
    this.followed = own ?? this.watch(frame, dt);
    this.aim(own, reading.hud(Hud.speed, Constant.cruiseSpeed), dt);
    context.freeCamera?.(camera);
    if (own && reading.has(Hud)) this.feel(own, dt);

    this.world.advance(dt, camera.position);
    this.fleet.show(camera, this.followed);
    this.pointers.show(camera, this.fall.over ? own : undefined);
    this.trails.show(poses, this.fleet.fliers, options.palette);
    this.cores.show(poses);
    this.cues.play(frame.cues);
    this.sparks.advance(dt);
    this.instruments.show(reading, own?.phase);
    if (reading.live && findKind(frame.cues, Lapse.kind) >= 0) this.lapses++;
    this.choose();
  }

  override lookScale(): number {
    return 0;
  }

  override dispose(): void {
    this.world.air.dispose();
  }

  /** The craft waits until the fall is over. */
  private choose(): void {
    this.context.input?.choose(((this.lapses << 1) | (this.fall.over ? 0 : Constant.holdBit)) & 0xffff);
  }

  /** The craft that a frame without an own player follows. An empty sky shows nothing, so any will do for want of a focus. */
  private watch(frame: Frame, dt: number): Flier | undefined {
    const { subject, fleet, followed } = this;
    const focus = subject.read(frame, dt) ? fleet.fliers[subject.player] : undefined;
    if (subject.cut) this.chase.cut();
    if (focus?.present) return focus;
    return followed?.present ? followed : fleet.fliers.find(isPresent);
  }

  private aim(own: Flier | undefined, speed: number, dt: number): void {
    const { chase, fall, world, velocity } = this;
    const options = this.context.options();
    if (!this.followed) return;
    const waiting = own?.phase === Constant.arriving;
    if (own && this.reading.live && !fall.over) fall.approach(own, dt, options.reducedMotion || !waiting);
    chase.follow(this.followed, speed, dt, options);
    if (own && this.reading.live) fall.lift(chase, own.at);
    world.shade(this.followed.at);
    this.followed.along(velocity).multiplyScalar(speed);
    const haste = inverseLerp(Constant.cruiseSpeed, Constant.topSpeed, speed);
    world.blow(velocity, options.reducedMotion || waiting ? 0 : Math.max(0, 0.1 + 0.7 * haste));
  }

  /** What the player's own flying does to the wind, the camera and the water. */
  private feel(own: Flier, dt: number): void {
    const { before, reading, spot } = this;
    const { mixer } = this.context;
    const speed = reading.hud(Hud.speed);
    const flying = own.phase !== Constant.arriving && own.phase !== Constant.dozing;
    if (own.phase === Constant.tumbling && before.phase !== own.phase) this.cues.crashed(own.at, true);
    if (flying && before.phase === Constant.arriving) mixer.play(sounds.launch);
    if (own.boosting && !before.boosting) mixer.play(sounds.boost);
    before.phase = own.phase;
    before.boosting = own.boosting;

    const rush = speed / Constant.topSpeed + 0.1 * Math.min(4, this.fall.left ?? 0);
    const gust = 0.1 * Math.abs(own.bank) + 0.25 * reading.hud(Hud.lift);
    if (own.phase !== Constant.dozing)
      mixer.drone(0.04 + 0.42 * rush * rush + 0.3 * gust, 170 + 950 * (rush * rush + gust));
    if (!flying) return;
    this.chase.shake(0.22 * reading.hud(Hud.stall) + 0.06 * reading.hud(Hud.lift));
    this.glows.shine(Glow.ring, own.along(spot).multiplyScalar(markerAhead).add(own.at), 1.3, white, 0.7);
    if (own.at.y < 6 && Math.random() < 50 * dt)
      this.sparks.burst(spot.copy(own.at).setY(0.3), white, 2, 5, 0.45, this.velocity);
  }
}

function isPresent(flier: Flier): boolean {
  return flier.present;
}
