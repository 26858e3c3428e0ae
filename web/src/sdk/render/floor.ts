/** A map's flat floor, shaded by what stands on it. */
import { type BufferGeometry, type DataTexture, Float32BufferAttribute, Mesh, type Vector3 } from "three";
import type { Piece } from "../frame";
import { bakeGroundLight } from "./lightmap";
import type { MeshBuilder } from "./mesh-builder";
import type { Tier } from "./quality";
import { Surface } from "./surface";

/** Works flat on the floor, with +X along X and +Y along -Z. */
export function onFloor(mesh: MeshBuilder, add: () => void): void {
  mesh.within({ pitch: -Math.PI / 2 }, add);
}

export class Floor extends Mesh<BufferGeometry, Surface> {
  private readonly contact: DataTexture;
  private readonly shadowed: DataTexture;

  /** The geometry lies within ±`half`. */
  constructor(geometry: BufferGeometry, standing: readonly Piece[], half: number, sunward: Vector3) {
    super(geometry, new Surface());
    const positions = geometry.getAttribute("position");
    const uv = new Float32BufferAttribute(positions.count * 2, 2);
    for (let i = 0; i < uv.count; i++)
      uv.setXY(i, positions.getX(i) / half / 2 + 0.5, positions.getZ(i) / half / 2 + 0.5);
    geometry.setAttribute("uv", uv);
    this.material.map = this.contact = bakeGroundLight(standing, half);
    this.shadowed = bakeGroundLight(standing, half, sunward);
    this.receiveShadow = true;
    // Drawn after what stands on it, the floor is shaded only where it shows.
    this.renderOrder = 1;
    this.material.addEventListener("dispose", () => {
      this.contact.dispose();
      this.shadowed.dispose();
    });
  }

  follow(tier: Tier): void {
    this.material.map = tier.shadowTexels > 0 ? this.contact : this.shadowed;
  }
}
