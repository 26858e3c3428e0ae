/** The scene that a match is played in: its sky, light, effects and sound. A game adds its map. */
import { type Color, Frustum, Matrix4, PerspectiveCamera, Scene, Sphere, Vector3 } from "three";
import type { Speaker } from "../audio/mixer";
import type { ViewContext, ViewInput, ViewOptions } from "../game";
import { Daylight, type Weather } from "../render/daylight";
import { clamp, smoothstep, wrapAngle } from "../render/easing";
import { Effects } from "../render/effects/effects";
import { Puffs } from "../render/effects/puffs";
import { fitProjection } from "../render/field-of-view";
import type { Tier } from "../render/quality";
import type { Sightlines } from "../render/sightlines";
import { signalColors } from "../render/signal-colors";
import { Sky, viewDistance } from "../render/sky";
import type { Pass } from "../render/stage";

const silence: Speaker = { play: () => {}, playAt: () => {} };
const tagRange = 48;

export abstract class OutdoorScene implements Pass {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(70, 1, 0.1, viewDistance);
  readonly effects = new Effects(this.camera.position);
  readonly puffs = new Puffs();
  readonly sound: Speaker;
  readonly demo: boolean;
  abstract readonly sightlines: Sightlines;
  /** Runs while the view is drawn, and drives what only idles: clouds, sails, bobbing pickups. */
  seconds = 0;
  protected readonly daylight: Daylight;
  protected readonly sky: Sky;
  private readonly inView = new Frustum();
  private readonly projection = new Matrix4();
  /** Wide enough for a figure just out of view to cast its shadow in. */
  private readonly reach = new Sphere(new Vector3(), 4);

  constructor(
    private readonly context: Pick<ViewContext, "demo" | "mixer" | "freeCamera">,
    weather: Weather,
  ) {
    this.demo = context.demo;
    this.sound = context.demo ? silence : context.mixer;
    this.daylight = new Daylight(weather);
    this.sky = new Sky(weather);
    this.scene.fog = this.sky.haze;
    this.scene.add(this.daylight, this.sky, this.effects, this.puffs);
  }

  follow(tier: Tier): void {
    this.daylight.follow(tier);
  }

  begin(options: ViewOptions, dt: number): void {
    this.seconds += dt;
    this.sky.drift(this.seconds);
    this.effects.begin();
    this.effects.labels.signalColors = signalColors[options.palette];
  }

  /** Call it once the camera is placed for this frame. */
  aimed(): void {
    const { camera } = this;
    this.context.freeCamera?.(camera);
    camera.updateMatrixWorld();
    fitProjection(camera);
    this.context.mixer.listen(camera);
    this.projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.inView.setFromProjectionMatrix(this.projection);
  }

  /** Moves the effects on. Call it last in each frame, when the cues have added theirs. */
  finish(dt: number): void {
    this.effects.advance(dt);
    this.puffs.advance(dt);
  }

  /** A yaw in the world as a turn from the view's, growing to the left. */
  bearing(yaw: number): number {
    return wrapAngle(yaw - this.camera.rotation.y);
  }

  /** Whether a figure that stands here is in the picture, or near enough to cast its shadow into it. */
  shows(feet: Vector3): boolean {
    this.reach.center.copy(feet);
    return this.inView.intersectsSphere(this.reach);
  }

  /** Whether a point is in the picture, with nothing before it. */
  sees(point: Vector3): boolean {
    return this.inView.containsPoint(point) && this.sightlines.clear(this.camera.position, point);
  }

  /** Offers a target to aim assist, if it is in plain view. */
  offer(input: ViewInput, centre: Vector3, radius: number): void {
    if (this.sees(centre)) input.offerTarget(this.camera.position, centre, radius);
  }

  /** A name, and a bar once its owner is hurt. Tags grow with distance, but not so far as to rise over cover. */
  tag(at: Vector3, name: string, color: Readonly<Color>, health = 1): void {
    const { labels } = this.effects;
    const distance = at.distanceTo(this.camera.position);
    if (distance > tagRange) return;
    const size = clamp(distance / 7, 0.3, 2.4);
    const bar = health < 1 ? 0.085 * size : 0;
    if (bar > 0) labels.bar(health, at, 0.62 * size, bar);
    if (name) labels.text(name, at, bar, 0.28 * size, color, 1 - smoothstep(distance, tagRange - 8, tagRange));
  }
}
