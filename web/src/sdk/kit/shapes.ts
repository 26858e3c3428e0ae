/** Draws players and things by their looks. */
import { Color, Vector3 } from "three";
import { type Batch, white } from "../render/batch";
import { BatchGroup } from "../render/batch-group";
import { dampAngle } from "../render/easing";
import { Glow } from "../render/effects/glows";
import { dress, type Outfit, wear } from "../render/figure/body";
import { blobShadows, Crowd } from "../render/figure/crowd";
import { Figure } from "../render/figure/figure";
import { Skeleton } from "../render/figure/skeleton";
import { onFloor } from "../render/floor";
import { buildGeometry, type MeshBuilder } from "../render/mesh-builder";
import type { Field } from "./field";
import { type Look, Shape } from "./sheet";

const dyed = { dyed: 1 };
const [skin, chalk] = [0xf0c096, 0xfff6e0];
const outfit: Outfit = {
  skin,
  shirt: dyed,
  forearms: skin,
  hands: skin,
  trousers: { dyed: 0.45 },
  shins: chalk,
  shoes: dyed,
  gear: {
    head: (mesh) => {
      wear(mesh, dyed).box([0, 0.34, 0], [0.4, 0.15, 0.38], 0.06).box([0, 0.29, -0.25], [0.3, 0.03, 0.2], 0.01);
      for (const x of [-0.07, 0.07]) mesh.paint(0x1c2033).box([x, 0.19, -0.17], [0.045, 0.07, 0.012]);
    },
    chest: (mesh) => wear(mesh, chalk).box([0, 0.3, 0], [0.41, 0.07, 0.29]),
  },
};
const figureHeight = 1.85;

/** Each is one metre wide, and stands on the origin. */
const solids: Readonly<Record<number, { height: number; add(mesh: MeshBuilder): void }>> = {
  [Shape.ball]: { height: 1, add: (mesh) => mesh.ball([0, 0.5, 0], 0.5, true) },
  [Shape.box]: { height: 1, add: (mesh) => mesh.box([0, 0.5, 0], [1, 1, 1], 0.08) },
  [Shape.gem]: {
    height: 1.4,
    add: (mesh) => mesh.tube([0, 0, 0], 0, 0.25, 0.45, 0.85, 5).tube([0, 0, 0], 0.45, 0.85, 0, 1.3, 5),
  },
  [Shape.ring]: { height: 0, add: (mesh) => onFloor(mesh, () => mesh.disc([0, 0, 0.02], 0.5, 0.42, 32)) },
};

/** A player or a thing, as it is in this frame. The view keeps one for each slot. */
export class Sighted extends Figure {
  /** The number of its look in Go's `Rules.Looks`, and that look. */
  lookIndex = 0;
  look!: Look;
  meter = 0;
  /** Its look's colour, or else its player's. */
  readonly color = new Color();

  /** A player's `slot` is their place. */
  constructor(
    readonly slot: number,
    readonly isPlayer: boolean,
  ) {
    super();
  }

  /** Moves on by a frame, once `feet` is set. */
  advance(generation: number, yaw: number, airborne: boolean, dt: number): void {
    const fresh = generation !== this.generation;
    if (fresh) this.renew(generation, this.feet);
    this.yaw = fresh ? yaw : dampAngle(this.yaw, yaw, 18, dt);
    this.scale = this.look.size || 1;
    this.pass(this.feet, airborne, false, dt);
  }

  /** How far its top is above its feet. */
  get height(): number {
    return (solids[this.look.shape]?.height ?? figureHeight) * this.scale;
  }
}

export class Shapes extends BatchGroup {
  private readonly skeleton = new Skeleton();
  private readonly figures: Crowd;
  private readonly batches = new Map<number, Batch>();
  private readonly shadows: Batch;
  private readonly point = new Vector3();

  constructor(
    private readonly field: Field,
    capacity: number,
  ) {
    super();
    this.figures = this.include(new Crowd(dress(outfit), capacity));
    this.shadows = this.include(blobShadows(capacity));
    for (const [shape, { add }] of Object.entries(solids)) {
      const geometry = buildGeometry((mesh) => add(mesh.dyed(0.2)));
      // The one more is for the ring that marks the player.
      this.batches.set(Number(shape), this.batch(geometry, capacity + 1));
    }
  }

  draw(it: Sighted, still: boolean): void {
    const { look, feet, scale, color } = it;
    const { point, field } = this;
    const batch = this.batches.get(look.shape);
    if (!field.shows(feet) && scale < 4) return;
    if (!batch) {
      this.skeleton.pose(it, false);
      this.figures.show(this.skeleton, color);
    } else if (look.shape === Shape.gem && !still) {
      point.copy(feet).y += 0.12 * Math.sin(field.seconds * 3 + it.slot);
      batch.place(point, scale, field.seconds * 2, color);
    } else {
      batch.place(feet, scale, it.yaw, color);
    }
    if (look.glow) {
      point.copy(feet).y += it.height / 2;
      field.effects.glows.shine(Glow.halo, point, 2.6 * scale, color, 0.4);
    }
  }

  shadow({ look, ground, scale, isPlayer }: Sighted): void {
    if (look.shape === Shape.ring) return;
    this.shadows.place(isPlayer ? ground : this.point.copy(ground).setY(0), 0.45 * scale);
  }

  /** Rings the player's own feet, so that they find themselves at a glance. */
  mark({ ground, scale }: Sighted): void {
    this.batches.get(Shape.ring)?.place(ground, 1.5 * scale, 0, white);
  }
}
