/** Bursts of light. */
import { Color, Vector3, type Vector3Like } from "three";
import { type Age, Glow, type Glows, Pool } from "../../../sdk/render";

class Spark {
  readonly from = new Vector3();
  readonly velocity = new Vector3();
  readonly color = new Color();
  size = 0;
}

export class Sparks {
  private readonly at = new Vector3();
  private readonly motes: Pool<Spark>;
  private readonly rings: Pool<Spark>;

  constructor(glows: Glows) {
    const make = () => new Spark();
    this.motes = new Pool(320, make, (spark, age) => {
      glows.shine(Glow.star, this.drift(spark, age), spark.size * (1 - age.progress), spark.color, 1, 4 * age.progress);
    });
    this.rings = new Pool(24, make, (ring, age) => {
      glows.shine(
        Glow.ring,
        this.drift(ring, age),
        ring.size * age.progress ** 0.4,
        ring.color,
        0.8 * (1 - age.progress),
      );
    });
  }

  /** `carried` is a velocity that they all share, which keeps a burst in front of a moving camera. */
  burst(
    at: Vector3Like,
    color: Readonly<Color>,
    count: number,
    speed: number,
    size: number,
    carried: Vector3Like,
  ): void {
    for (let n = 0; n < count; n++) {
      const spark = this.motes.take(0.5 + 0.7 * Math.random());
      this.light(spark, at, color, size * (0.5 + Math.random()));
      spark.velocity.randomDirection().multiplyScalar(speed * (0.4 + Math.random()));
      spark.velocity.add(carried);
    }
  }

  ring(at: Vector3Like, color: Readonly<Color>, size: number, carried: Vector3Like): void {
    const ring = this.rings.take(0.45);
    this.light(ring, at, color, size);
    ring.velocity.copy(carried);
  }

  advance(dt: number): void {
    this.motes.advance(dt);
    this.rings.advance(dt);
  }

  private drift({ from, velocity }: Spark, { life, progress }: Readonly<Age>): Vector3 {
    return this.at.copy(from).addScaledVector(velocity, life * progress * (1 - progress / 2));
  }

  private light(spark: Spark, at: Vector3Like, color: Readonly<Color>, size: number): void {
    spark.from.copy(at);
    spark.color.copy(color);
    spark.size = size;
  }
}
