/** Builds flat-shaded, vertex-coloured geometry, so that many shapes draw as one mesh. */
import { Color, type ColorRepresentation, Euler, IcosahedronGeometry, Matrix4, Triangle, Vector3 } from "three";
import type { Piece, Point } from "../frame";
import { fullTurn } from "./easing";
import { LodGeometry, VertexList, type VertexLists } from "./lod-geometry";
import { footOf, lengthwise, sizeOf } from "./pieces";

/** How paint behaves, each from 0 to 1. */
export interface Finish {
  /** How far it takes on the colour of its instance. */
  dye?: number;
  /** How far it shines by itself, whatever the light. */
  glow?: number;
}

/** A move, then a turn by yaw, pitch and roll, then a scale. */
export interface Placing {
  at?: Point;
  yaw?: number;
  pitch?: number;
  roll?: number;
  scale?: Point;
}

const quarterTurn = Math.PI / 2;
const signs = [-1, 1] as const;
const origin: Point = [0, 0, 0];

function ballCorners(detail: number): Point[] {
  const corners = new IcosahedronGeometry(1, detail).getAttribute("position");
  return Array.from({ length: corners.count }, (_, i) => [corners.getX(i), corners.getY(i), corners.getZ(i)]);
}

const balls = { rough: ballCorners(0), round: ballCorners(1) };

export class MeshBuilder {
  /** The joint that carries what is added next, in a jointed body. */
  joint = 0;
  private readonly runs: VertexLists = { plain: new VertexList(), both: new VertexList(), fine: new VertexList() };
  private level: keyof VertexLists = "both";
  private readonly triangle = new Triangle();
  private readonly normal = new Vector3();
  private readonly color = new Color();
  private readonly shaded = new Color();
  private finish: Finish = {};
  private frame = new Matrix4();

  /** `shade` scales the colour at each vertex, by where it lies. */
  constructor(private readonly shade: (position: Vector3) => number = () => 1) {}

  /** Sets the colour of what is added next. */
  paint(color: ColorRepresentation, finish: Finish = {}): this {
    this.color.set(color);
    this.finish = finish;
    return this;
  }

  /** What is added next takes the colour of its instance, such as a team's. */
  dyed(glow = 0): this {
    return this.paint(0xffffff, { dye: 1, glow });
  }

  /** Scales the brightness of the present paint. */
  tone(factor: number): this {
    this.color.multiplyScalar(factor);
    return this;
  }

  /** Adds shapes in a frame that is placed within the present one. */
  within({ at = [0, 0, 0], yaw = 0, pitch = 0, roll = 0, scale = [1, 1, 1] }: Placing, add: () => void): this {
    const outer = this.frame;
    const turned = new Matrix4().makeRotationFromEuler(new Euler(pitch, yaw, roll, "YXZ"));
    this.frame = turned
      .scale(new Vector3(...scale))
      .setPosition(...at)
      .premultiply(outer);
    add();
    this.frame = outer;
    return this;
  }

  /** Adds shapes that the lowest quality goes without, or that `plainly` stands in for there. */
  finely(add: () => void, plainly?: () => void): this {
    const outer = this.level;
    this.level = "fine";
    if (outer !== "plain") add();
    this.level = "plain";
    if (outer !== "fine") plainly?.();
    this.level = outer;
    return this;
  }

  /** A polygon, seen from the side on which its corners run anticlockwise. All must be in sight of the first. */
  face(...corners: Point[]): this {
    const { a, b, c } = this.triangle;
    a.fromArray(corners[0] ?? origin).applyMatrix4(this.frame);
    for (let i = 1; i < corners.length; i++) {
      b.copy(c);
      c.fromArray(corners[i] ?? origin).applyMatrix4(this.frame);
      if (i < 2 || this.triangle.getArea() < 1e-9) continue;
      this.triangle.getNormal(this.normal);
      this.addVertex(a);
      this.addVertex(b);
      this.addVertex(c);
    }
    return this;
  }

  /** As `face`, seen from both sides. */
  sheet(...corners: Point[]): this {
    return this.face(...corners).face(...corners.reverse());
  }

  /** An upright rectangle that faces +Z. */
  panel(left: number, bottom: number, right: number, top: number, z: number): this {
    return this.face([left, bottom, z], [right, bottom, z], [right, top, z], [left, top, z]);
  }

  /** A disc, or a ring if it has a hole, that faces +Z. */
  disc([x, y, z]: Point, radius: number, hole = 0, sides = 16): this {
    const rim = (side: number, r: number): Point => {
      const angle = (side / sides) * fullTurn;
      return [x + Math.cos(angle) * r, y + Math.sin(angle) * r, z];
    };
    for (let i = 0; i < sides; i++) this.face(rim(i, hole), rim(i, radius), rim(i + 1, radius), rim(i + 1, hole));
    return this;
  }

  /** A box about its centre, with its edges cut back by `bevel`. */
  box(centre: Point, size: Point, bevel = 0): this {
    const square = () => this.cutBox(centre, size, 0);
    if (bevel === 0) return square();
    return this.finely(() => this.cutBox(centre, size, Math.min(bevel, Math.min(...size) / 2.2)), square);
  }

  private cutBox(centre: Point, size: Point, cut: number): this {
    const half = (axis: number) => (size[axis] ?? 0) / 2;
    for (let axis = 0; axis < 3; axis++) {
      // The corner, at signs `a`, `b` and `c` counted on from this axis, of the face that looks along axis `on`.
      const corner = (on: number, a: number, b: number, c: number): Point => {
        const along = (n: number) => {
          const turn = (n + 3 - axis) % 3;
          return (centre[n] ?? 0) + ([a, b, c][turn] ?? 0) * (half(n) - (turn === on ? 0 : cut));
        };
        return [along(0), along(1), along(2)];
      };
      for (const a of signs) {
        this.sided(a, corner(0, a, -1, -1), corner(0, a, 1, -1), corner(0, a, 1, 1), corner(0, a, -1, 1));
        if (cut === 0) continue;
        for (const b of signs) {
          this.sided(a * b, corner(0, a, b, -1), corner(1, a, b, -1), corner(1, a, b, 1), corner(0, a, b, 1));
          if (axis > 0) continue;
          for (const c of signs) this.sided(a * b * c, corner(0, a, b, c), corner(1, a, b, c), corner(2, a, b, c));
        }
      }
    }
    return this;
  }

  /** Spins an outline of radius and height, given from the bottom up, about the Y axis through `base`. */
  lathe([x, y, z]: Point, outline: readonly (readonly [radius: number, height: number])[], sides = 8): this {
    const spin = (count: number) => () => {
      const rim = (side: number, [radius, height]: readonly [number, number]): Point => {
        const angle = ((side + 0.5) / count) * fullTurn;
        return [x + Math.sin(angle) * radius, y + height, z + Math.cos(angle) * radius];
      };
      outline.forEach((upper, n) => {
        const lower = outline[n - 1];
        if (!lower) return;
        for (let i = 0; i < count; i++) this.face(rim(i, lower), rim(i + 1, lower), rim(i + 1, upper), rim(i, upper));
      });
    };
    return this.finely(spin(sides), spin(Math.max(4, Math.ceil(sides * 0.6))));
  }

  /** An upright tube with open ends, from one radius at one height to another at another. */
  tube(base: Point, radius: number, bottom: number, topRadius: number, top: number, sides: number): this {
    const lower = [radius, bottom] as const;
    return this.lathe(base, [lower, [topRadius, top]], sides);
  }

  /** A closed rod between two points, which may taper to `endRadius`. */
  rod(from: Point, to: Point, radius: number, endRadius = radius, sides = 8): this {
    const way = new Vector3(...to).sub(new Vector3(...from));
    const length = way.length();
    const outline = [
      [0, 0],
      [radius, 0],
      [endRadius, length],
      [0, length],
    ] as const;
    const placing = { at: from, yaw: Math.atan2(way.x, way.z), pitch: Math.acos(way.y / length) };
    return this.within(placing, () => this.lathe([0, 0, 0], outline, sides));
  }

  /** A faceted ball. A round one has four times the faces. */
  ball(centre: Point, radius: number | Point, round = false): this {
    const add = (corners: Point[]) => () => {
      for (let i = 0; i < corners.length; i += 3) this.face(...corners.slice(i, i + 3));
    };
    const scale: Point = typeof radius === "number" ? [radius, radius, radius] : radius;
    return this.within(
      { at: centre, scale },
      round ? () => this.finely(add(balls.round), add(balls.rough)) : add(balls.rough),
    );
  }

  /** Adds shapes at the piece's foot, with the way that it faces along -Z. */
  atFoot(piece: Piece, add: (...size: Point) => void, turns = piece.turns): void {
    this.within({ at: footOf(piece), yaw: turns * quarterTurn }, () => add(...sizeOf(piece, turns)));
  }

  /** As `atFoot`, with the piece's longer side along X. */
  along(piece: Piece, add: (...size: Point) => void): void {
    this.atFoot(piece, add, lengthwise(piece));
  }

  /** Adds shapes on the side that faces as `turns` does: from the middle of its lower edge, with +Z out of it. */
  onSide(piece: Piece, turns: number, add: (width: number, height: number) => void): void {
    const turnRound = (width: number, height: number, depth: number) =>
      this.within({ at: [0, 0, -depth / 2], yaw: Math.PI }, () => add(width, height));
    this.atFoot(piece, turnRound, turns);
  }

  /** As `onSide`, and again on the opposite side. */
  onBothSides(piece: Piece, turns: number, add: (width: number, height: number) => void): void {
    for (const half of [0, 2]) this.onSide(piece, turns + half, add);
  }

  onSides(piece: Piece, add: (width: number, height: number) => void): void {
    for (let turns = 0; turns < 4; turns++) this.onSide(piece, turns, add);
  }

  /** Adds shapes on the top: from its middle, with +Z up out of it and +Y the way that it faces. */
  onTop(piece: Piece, add: (width: number, depth: number) => void, turns = piece.turns) {
    const lieDown = (width: number, height: number, depth: number) =>
      this.within({ at: [0, height, 0], pitch: -quarterTurn }, () => add(width, depth));
    this.atFoot(piece, lieDown, turns);
  }

  /** Paints the top, `lift` above it and `inset` from its edges. */
  cap(piece: Piece, lift: number, inset = 0): void {
    this.onTop(piece, (x, y) => this.panel(inset - x / 2, inset - y / 2, x / 2 - inset, y / 2 - inset, lift));
  }

  /** Adds shapes on a wedge's slope: from the middle of its lower edge, with +Y up it and +Z out of it. */
  onSlope(piece: Piece, add: (width: number, length: number) => void): void {
    this.atFoot(piece, (width, height, depth) => {
      const placing = { at: [0, 0, depth / 2], pitch: -Math.atan2(depth, height) } as const;
      this.within(placing, () => add(width, Math.hypot(depth, height)));
    });
  }

  /** Adds the piece's own shape. A wedge on the floor has no underside, which would flicker against it. */
  fill(piece: Piece, bevel = 0): void {
    this.atFoot(piece, (width, height, depth) => {
      if (piece.shape === "box") {
        this.box([0, height / 2, 0], [width, height, depth], bevel);
        return;
      }
      const [x, z] = [width / 2, depth / 2];
      this.face([-x, 0, z], [x, 0, z], [x, height, -z], [-x, height, -z]);
      this.face([x, 0, -z], [-x, 0, -z], [-x, height, -z], [x, height, -z]);
      this.face([x, 0, z], [x, 0, -z], [x, height, -z]);
      this.face([-x, 0, -z], [-x, 0, z], [-x, height, -z]);
      if (piece.min[1] > 0) this.face([-x, 0, -z], [x, 0, -z], [x, 0, z], [-x, 0, z]);
    });
  }

  build(): LodGeometry {
    return new LodGeometry(this.runs);
  }

  /** A face that a mirroring, shown by a negative `sign`, has turned inside out is turned back. */
  private sided(sign: number, ...corners: Point[]): void {
    this.face(...(sign > 0 ? corners : corners.reverse()));
  }

  private addVertex(at: Vector3): void {
    const { normal, color, finish } = this;
    const shade = this.shade(at);
    const run = this.runs[this.level];
    const first = run.extend();
    const { numbers } = run;
    at.toArray(numbers, first);
    normal.toArray(numbers, first + 3);
    this.shaded
      .copy(color)
      .multiplyScalar(shade)
      .toArray(numbers, first + 6);
    numbers[first + 9] = finish.dye ?? 0;
    numbers[first + 10] = finish.glow ?? 0;
    numbers[first + 11] = this.joint;
  }
}

/** Adds one piece of a map to a mesh. */
export type PieceLook = (mesh: MeshBuilder, piece: Piece) => void;

/** The geometry of whatever `add` adds to a new builder. */
export function buildGeometry(add: (mesh: MeshBuilder) => void): LodGeometry {
  const mesh = new MeshBuilder();
  add(mesh);
  return mesh.build();
}
