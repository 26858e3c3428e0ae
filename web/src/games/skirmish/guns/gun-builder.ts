/** Shapes for guns, drawn from the side. Lengths are in centimetres, forward and up from the middle of the fist. */
import { extrude, type MeshBuilder } from "../../../sdk/render";

export const Metal = {
  black: 0x3c414d,
  gun: 0x626a79,
  steel: 0xb4bfce,
  brass: 0xe0b24c,
  tan: 0xc9a772,
  olive: 0x82905e,
  wood: 0xa8744a,
  arctic: 0xe3e8ee,
  slate: 0x4f7d86,
} as const;

/** The height of every barrel. */
export const bore = 8;
/** The heights of the line of sight above a gun's rail. */
export const sightLine = { iron: 3.2, optic: 5.8 } as const;

export class GunBuilder {
  constructor(private readonly mesh: MeshBuilder) {}

  /** Adds shapes to a mesh that is in metres and points along -Z. */
  static work(mesh: MeshBuilder, add: (builder: GunBuilder) => void): MeshBuilder {
    return mesh.within({ yaw: Math.PI / 2, scale: [0.01, 0.01, 0.01] }, () => add(new GunBuilder(mesh)));
  }

  paint(color: number, glow = 0.08): this {
    this.mesh.paint(color, { glow });
    return this;
  }

  /** The colour of whoever holds the gun. */
  dyed(): this {
    this.mesh.dyed(0.3);
    return this;
  }

  /** An outline, as forward and up in turn. */
  slab(width: number, ...outline: number[]): this {
    extrude(this.mesh, width, outline, Math.min(0.6, width / 6));
    return this;
  }

  /** `right` moves it off the middle. */
  block(back: number, front: number, bottom: number, top: number, width: number, right = 0): this {
    const size = [front - back, top - bottom, width] as const;
    this.mesh.box([(back + front) / 2, (bottom + top) / 2, right], size, Math.min(...size) > 1.4 ? 0.4 : 0);
    return this;
  }

  tube(back: number, front: number, radius: number, up = bore, frontRadius = radius, right = 0): this {
    this.mesh.rod([back, up, right], [front, up, right], radius, frontRadius, 10);
    return this;
  }

  /** A rod across the gun. */
  pin(forward: number, up: number, radius: number, left: number, right = -left): this {
    this.mesh.rod([forward, up, left], [forward, up, right], radius, radius, 10);
    return this;
  }

  post(forward: number, bottom: number, top: number, radius: number): this {
    this.mesh.rod([forward, bottom, 0], [forward, top, 0], radius, radius, 8);
    return this;
  }

  /** A tube that can be seen through. */
  hoop(back: number, front: number, up: number, radius: number, wall: number): this {
    const length = front - back;
    const section = [
      [radius, 0],
      [radius + wall, 0],
      [radius + wall, length],
      [radius, length],
      [radius, 0],
    ] as const;
    this.mesh.within({ at: [back, up, 0], roll: -Math.PI / 2 }, () => this.mesh.lathe([0, 0, 0], section, 16));
    return this;
  }

  /** Small parts at even steps, which the lowest quality goes without. */
  row(from: number, to: number, step: number, add: (forward: number) => void): this {
    this.mesh.finely(() => {
      for (let forward = from; forward <= to; forward += step) add(forward);
    });
    return this;
  }

  /** Adds shapes about another origin. */
  at(forward: number, up: number, add: () => void): this {
    this.mesh.within({ at: [forward, up, 0] }, add);
    return this;
  }

  /** The handle that the fist closes round, with the trigger and its guard. */
  handle(color: number): this {
    this.paint(color).slab(3.6, -2.6, 4.5, 2.8, 4.5, 2.4, 0, 0.4, -7.4, -4.8, -6.6, -2.4, 0.6);
    this.paint(Metal.black).slab(1.2, 2, -0.2, 7.4, -0.2, 8.4, 1, 8.4, 4.5, 7.6, 4.5, 7.6, 1.3, 7, 0.6, 2, 0.6);
    return this.paint(Metal.steel).slab(0.7, 4, 4.5, 5, 4.5, 4.8, 2.8, 5.5, 1.5, 4.1, 2.4);
  }

  /** A toothed rail whose top is at `up`. */
  rail(back: number, front: number, up: number): this {
    this.paint(Metal.black).block(back, front, up - 1.1, up - 0.4, 2);
    return this.paint(Metal.gun).row(back, front - 1, 1.8, (at) => this.block(at, at + 1, up - 0.5, up, 2.4));
  }

  /** A notch and a post with a bright tip, which line up over a rail at `up`. */
  irons(back: number, front: number, up: number): this {
    const line = up + sightLine.iron;
    this.paint(Metal.black).block(back - 0.6, back + 0.6, up - 0.6, line - 1.3, 2.6);
    for (const side of [-1, 1]) this.block(back - 0.4, back + 0.4, line - 1.4, line - 0.2, 0.36, side * 1.12);
    this.slab(0.6, front - 2, bore, front + 1, bore, front + 0.6, line - 0.5, front - 0.4, line - 0.5);
    return this.paint(0x9dff7a, 1).block(front - 0.5, front + 0.6, line - 0.9, line - 0.05, 0.8);
  }
}
