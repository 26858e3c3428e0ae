/** The town and its light. Each model is one batch, which lists only the copies that are near the picture. */
import { Box3, Color, Group, Matrix4, Vector3 } from "three";
import { type Piece, Random } from "../../../sdk";
import { Batch, Daylight, MeshBuilder, type Tier } from "../../../sdk/render";
import type { OverheadCamera } from "../camera";
import { navy } from "../palette";
import { type GroundMarkings, metre } from "../signs/ground-markings";
import { type Plot, plotsOf } from "./plots";

const sunward = new Vector3(-0.5, 0.82, 0.28).normalize();
/** The list of what is near is made again when the camera has gone this far, in metres. */
const slack = 3;
/** How far outside the picture something may stand and still reach into it, by its height or its shadow. */
const overhang = 5;
/** The shadow map covers a square of twice this about the camera. */
const shadowReach = 26;

interface Copy extends Plot {
  batch: Batch;
  placing: Matrix4;
  color: Color;
}

export class Town extends Group {
  private readonly daylight = new Daylight({
    sunward,
    sun: 0xfff1d8,
    sunPower: 1.75,
    skylight: 0xe4eeff,
    skyPower: 2.75,
    bounce: 0xd8c8c0,
    zenith: 0,
    horizon: 0,
  });
  private readonly batches = new Map<string, Batch>();
  private readonly copies: Copy[];
  /** The first `standing` are near, and not flat. */
  private readonly near: Copy[];
  private standing = 0;
  private readonly listedAt = new Vector3(Number.POSITIVE_INFINITY, 0, 0);
  private readonly listedReach = new Vector3();
  private shadowTexels = 0;

  constructor(scenery: readonly Piece[]) {
    super();
    this.copies = plotsOf(scenery).map((plot) => this.copyOf(plot));
    this.near = [...this.copies];
    this.daylight.cover(new Box3(new Vector3(-shadowReach, 0, -shadowReach), new Vector3(shadowReach, 7, shadowReach)));
    this.daylight.fill.visible = false;
    this.add(this.daylight, ...this.batches.values());
  }

  follow(tier: Tier): void {
    this.shadowTexels = tier.shadowTexels;
    this.daylight.follow(tier);
    this.listedAt.x = Number.POSITIVE_INFINITY;
  }

  show(camera: OverheadCamera, markings: GroundMarkings, colliders: boolean): void {
    if (this.listedAt.distanceTo(camera.centre) > slack || !this.listedReach.equals(camera.reach)) this.list(camera);
    // Without a shadow map, this shade is all that sets a thing on the ground.
    const cast = this.shadowTexels > 0 ? 0 : 20;
    for (let n = 0; n < this.standing; n++) {
      const copy = this.near[n] as Copy;
      const width = Math.round(copy.width * metre);
      const depth = Math.round(copy.depth * metre);
      const shade = Math.round(cast * copy.height);
      markings.plain().at.x = copy.x;
      markings.at.y = -copy.z;
      markings.alpha = colliders ? 1 : 0.15;
      if (colliders) markings.paint(0xff00ff).box(0, 0, width + 16, depth + 16, 0);
      else markings.paint(navy).box(shade, 0, width + 30 + 2 * shade, depth + 30, 30);
    }
  }

  private list({ centre, reach }: OverheadCamera): void {
    this.listedAt.copy(centre);
    this.listedReach.copy(reach);
    this.standing = 0;
    for (const batch of this.batches.values()) batch.begin();
    this.copies.forEach(this.listIfNear, this);
    if (this.shadowTexels > 0) this.daylight.moveTo(centre);
  }

  private listIfNear(copy: Copy): void {
    const { listedAt: centre, listedReach: reach } = this;
    const margin = slack + (copy.role === "avenue" || copy.height > 0 ? overhang : 1);
    if (Math.abs(copy.x - centre.x) > reach.x + margin + copy.width / 2) return;
    if (Math.abs(copy.z - centre.z) > reach.z + margin + copy.depth / 2) return;
    copy.batch.put(copy.placing, copy.color);
    if (copy.height > 0) this.near[this.standing++] = copy;
  }

  private copyOf(plot: Plot): Copy {
    const { role, model, x, z, width, depth, height } = plot;
    const [long, short] = [Math.max(width, depth), Math.min(width, depth)];
    const key = `${role} ${long.toFixed(2)} ${short.toFixed(2)}`;
    let batch = this.batches.get(key);
    if (!batch) {
      const mesh = new MeshBuilder(height > 0 ? shadeAt : undefined);
      model.build(mesh, long, short, new Random(long, short, role.length));
      batch = new Batch(mesh.build(), 48, height > 0 ? "casts" : "receives");
      this.batches.set(key, batch);
    }
    const placing = new Matrix4().makeRotationY(depth > width ? Math.PI / 2 : 0).setPosition(x, 0, z);
    return { ...plot, batch, placing, color: new Color(model.dyes ? new Random(x, z).pick(model.dyes) : 0xffffff) };
  }
}

/** Things are darker where they meet the ground. */
function shadeAt({ y }: Vector3): number {
  return y < 0.12 ? 0.75 : 1;
}
