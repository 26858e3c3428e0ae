/** The short-lived things of a fight: tracers, debris, flashes and floating numbers, all pooled. */
import { Color, Euler, MathUtils, Matrix4, Object3D, Vector3, type Vector3Like } from "three";
import { BatchGroup } from "../batch-group";
import { fullTurn, smoothstep } from "../easing";
import { Labels } from "../labels";
import { MeshBuilder } from "../mesh-builder";
import type { Cell } from "../sprites";
import { Glow, Glows } from "./glows";
import { Pool } from "./pool";

/** How debris flies. Speed is in metres a second and size in metres. */
export interface Spray {
  count: number;
  speed: number;
  size: number;
  life: number;
}

const capacity = { tracers: 64, debris: 320, flashes: 48, floaters: 16, glows: 192, labels: 128 };
const gravity = 13;

/** Each piece has its chances drawn once. A burst takes the next few of hundreds, so no two look alike. */
class Debris {
  readonly way = new Vector3().randomDirection();
  readonly pace = MathUtils.randFloat(0.4, 1);
  readonly bulk = MathUtils.randFloat(0.55, 1.25);
  readonly from = new Vector3();
  readonly velocity = new Vector3();
  readonly color = new Color();
  size = 0;
}

/** Call `begin` in each frame before anything adds a glow or a label. */
export class Effects extends BatchGroup {
  readonly glows = this.include(new Glows(capacity.glows));
  readonly labels = this.include(new Labels(capacity.labels));
  private readonly streaks = this.batch(streak(), capacity.tracers);
  private readonly drops = this.batch(drop(), capacity.debris);
  /** Metres a second, the length in metres, and the thickness beside that of a paintball. */
  tracerLook = { speed: 120, length: 2.6, girth: 1 };
  private floated = 0;
  private readonly point = new Vector3();
  private readonly aside = new Vector3();
  private readonly tumble = new Euler();
  private readonly placing = new Matrix4();

  private readonly tracers = new Pool(
    capacity.tracers,
    () => ({ from: new Vector3(), to: new Vector3(), color: new Color() }),
    ({ from, to, color }, { progress, life }) => {
      const range = from.distanceTo(to);
      // The head is ahead of the age, so that a streak shows in the frame of the shot.
      const flown = Math.min(1, progress + 0.02 / life) * range;
      this.point.lerpVectors(from, to, flown / range);
      const girth = (0.022 + 0.003 * this.point.distanceTo(this.eye)) * this.tracerLook.girth;
      this.placing.lookAt(from, to, Object3D.DEFAULT_UP).setPosition(this.point);
      this.streaks.put(
        this.placing.scale(this.point.set(girth, girth, Math.min(this.tracerLook.length, flown * 0.9))),
        color,
      );
    },
  );

  private readonly debris = new Pool(
    capacity.debris,
    () => new Debris(),
    ({ from, velocity, color, size }, { progress, life }) => {
      const age = progress * life;
      this.point.copy(from).addScaledVector(velocity, age + 0.02);
      this.point.y -= (gravity * age * age) / 2;
      this.tumble.x = velocity.z + age * 8;
      this.tumble.y = velocity.x + age * 6;
      this.placing.makeRotationFromEuler(this.tumble).setPosition(this.point);
      this.point.x = this.point.y = this.point.z = size * (1 - progress ** 2);
      this.drops.put(this.placing.scale(this.point), color);
    },
  );

  private readonly flashes = new Pool(
    capacity.flashes,
    () => ({ at: new Vector3(), color: new Color(), shape: Glow.halo, size: 0, spin: 0 }),
    ({ at, color, shape, size, spin }, { progress }) => {
      const grown = shape === Glow.ring ? 1 - 0.8 * (1 - progress) ** 3 : 0.8 + 0.4 * progress;
      this.glows.shine(shape, at, size * grown, color, 1 - progress ** 2, spin);
    },
  );

  private readonly floaters = new Pool(
    capacity.floaters,
    () => ({ at: new Vector3(), color: new Color(), text: "", size: 0, drift: 0 }),
    ({ at, color, text, size, drift }, { progress }) => {
      // Brought towards the eye along the line of the shot, a label clears the surface that it marks.
      const distance = Math.min(at.distanceTo(this.eye) * 0.5, 2);
      this.point.subVectors(at, this.eye).setLength(distance).add(this.eye);
      const height = size * distance * (1 + 0.4 * (1 - smoothstep(progress, 0, 0.15)));
      const lift = distance * (0.04 + 0.1 * progress);
      this.point.addScaledVector(
        this.aside.subVectors(at, this.eye).cross(Object3D.DEFAULT_UP).normalize(),
        drift * distance * Math.sqrt(progress),
      );
      this.labels.text(text, this.point, lift, height, color, 1 - smoothstep(progress, 0.65, 1));
    },
  );

  /** `eye` is the camera's own position, and is read in each frame. */
  constructor(private readonly eye: Vector3) {
    super();
  }

  advance(dt: number): void {
    this.tracers.advance(dt);
    this.debris.advance(dt);
    this.flashes.advance(dt);
    this.floaters.advance(dt);
  }

  tracer(from: Vector3, to: Vector3Like, color: Readonly<Color>): void {
    const range = from.distanceTo(to);
    if (range < 0.5) return;
    const tracer = this.tracers.take(Math.max(0.07, range / this.tracerLook.speed));
    tracer.from.copy(from);
    tracer.to.copy(to);
    tracer.color.copy(color);
  }

  /** Throws debris all round, leaning along `towards`. */
  burst(at: Vector3Like, towards: Vector3Like, color: Readonly<Color>, { count, speed, size, life }: Spray): void {
    for (let i = 0; i < count; i++) {
      const piece = this.debris.take(life * MathUtils.randFloat(0.6, 1.2));
      piece.from.copy(at);
      piece.velocity.copy(piece.way).addScaledVector(towards, 0.9);
      piece.velocity.multiplyScalar(speed * piece.pace).y += speed * 0.25;
      piece.color.copy(color);
      piece.size = size * piece.bulk;
    }
  }

  flash(shape: Cell, at: Vector3Like, color: Readonly<Color>, size: number, life: number): void {
    const flash = this.flashes.take(life);
    flash.at.copy(at);
    flash.color.copy(color);
    flash.shape = shape;
    flash.size = size;
    flash.spin = Math.random() * fullTurn;
  }

  /** Floats text up from a spot. Its size is an angle, so it reads the same at any range. */
  float(text: string, at: Vector3Like, color: Readonly<Color>, size: number, life: number): void {
    const floater = this.floaters.take(life);
    // The golden angle fans a run of labels out, so that none covers the last.
    floater.drift = 0.13 * Math.sin(this.floated++ * 2.4);
    floater.at.copy(at);
    floater.color.copy(color);
    floater.text = text;
    floater.size = size;
  }
}

/** A round head at the origin, and a tail that ends at z = 1. */
function streak() {
  return new MeshBuilder()
    .dyed(1)
    .rod([0, 0, 0.03], [0, 0, 0], 1, 0.5, 6)
    .paint(0xffffff, { dye: 0.75, glow: 1 })
    .rod([0, 0, 0.03], [0, 0, 1], 0.8, 0, 6)
    .build();
}

function drop() {
  return new MeshBuilder()
    .dyed(0.6)
    .lathe(
      [0, 0, 0],
      [
        [0, -1.1],
        [1, 0],
        [0, 1.1],
      ],
      5,
    )
    .build();
}
