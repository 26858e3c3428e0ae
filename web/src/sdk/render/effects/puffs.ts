/** Dust, smoke and fire, as faceted balls that swell, drift and shrink away. They are solid, so they need no sorting. */
import {
  type BufferGeometry,
  Color,
  Float32BufferAttribute,
  IcosahedronGeometry,
  MathUtils,
  Vector3,
  type Vector3Like,
} from "three";
import { BatchGroup } from "../batch-group";
import { lerp, smoothstep } from "../easing";
import { Pool } from "./pool";

/** How puffs fly. Lengths are in metres and `life` in seconds. */
export interface PuffSpray {
  count: number;
  size: number;
  /** How far they spread, and how far they rise. */
  reach: number;
  rise: number;
  life: number;
  /** Fire shines by itself, and cools from yellow through its colour to soot. */
  burning?: boolean;
}

const capacity = 160;
const [whiteHeat, soot] = [new Color(0xffe066), new Color(0x4a3f42)];

/** As with debris, each puff has its chances drawn once. */
class Puff {
  readonly way = new Vector3().randomDirection();
  readonly shares = {
    reach: MathUtils.randFloat(0.3, 1),
    brightness: MathUtils.randFloat(0.8, 1.1),
    heat: Math.random() ** 3 * 0.6,
    size: MathUtils.randFloat(0.6, 1.15),
    rise: MathUtils.randFloat(0.5, 1.2),
  };
  readonly from = new Vector3();
  readonly flight = new Vector3();
  readonly color = new Color();
  size = 0;
  rise = 0;
  burning = false;
}

export class Puffs extends BatchGroup {
  private readonly smoke = this.batch(puff(0.3), capacity);
  private readonly fire = this.batch(puff(0.62), capacity);
  private readonly point = new Vector3();
  private readonly tint = new Color();
  private readonly pool = new Pool(
    capacity,
    () => new Puff(),
    ({ from, flight, color, size, rise, burning }, { progress }) => {
      this.point.copy(from).addScaledVector(flight, 1 - 0.85 * (1 - progress) ** 4).y += rise * progress;
      const swell = (0.45 + 0.55 * smoothstep(progress, 0, 0.2)) * (1 - smoothstep(progress, 0.35, 1));
      this.tint.copy(color);
      if (burning)
        this.tint.lerp(whiteHeat, 1 - smoothstep(progress, 0.1, 0.5)).lerp(soot, smoothstep(progress, 0.5, 0.9));
      (burning ? this.fire : this.smoke).place(this.point, size * swell, flight.x * 9 + progress, this.tint);
    },
  );

  /** Throws puffs all round, leaning along `towards`. */
  blow(at: Vector3Like, towards: Vector3Like, color: Readonly<Color>, billow: PuffSpray): void {
    for (let n = 0; n < billow.count; n++) {
      const puff = this.pool.take(billow.life * MathUtils.randFloat(0.7, 1.2));
      const { shares } = puff;
      puff.from.copy(at);
      puff.flight
        .copy(puff.way)
        .addScaledVector(towards, 0.7)
        .multiplyScalar(billow.reach * shares.reach);
      puff.color.copy(color).multiplyScalar(shares.brightness);
      if (billow.burning) puff.color.lerp(whiteHeat, shares.heat);
      puff.size = billow.size * shares.size;
      puff.rise = billow.rise * shares.rise;
      puff.burning = billow.burning ?? false;
    }
  }

  advance(dt: number): void {
    this.begin();
    this.pool.advance(dt);
  }
}

/** A dyed ball of radius 1, the same at every quality. It is shaded almost as if round, or it would pass for a rock. */
export function puff(glow: number): BufferGeometry {
  const ball = new IcosahedronGeometry(1, 1);
  const { count } = ball.getAttribute("position");
  const smooth = ball.getAttribute("normal").clone();
  ball.computeVertexNormals();
  const normals = ball.getAttribute("normal");
  for (let i = 0; i < 3 * count; i++) normals.array[i] = lerp(normals.array[i] ?? 0, smooth.array[i] ?? 0, 0.65);
  const each = (...values: number[]) => new Float32BufferAttribute(Array(count).fill(values).flat(), 3);
  return ball.setAttribute("color", each(1, 1, 1)).setAttribute("finish", each(1, glow, 0));
}
