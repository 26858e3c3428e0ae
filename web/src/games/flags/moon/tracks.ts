/** The prints of tyres, which stay in the dust until there are too many. */
import { InstancedMesh, Matrix4, MeshBasicMaterial, Vector3 } from "three";
import { type Heightfield, MeshBuilder } from "../../../sdk/render";

const capacity = 2000;
/** In metres. */
export const printLength = 0.8;

export class Tracks extends InstancedMesh {
  private printed = 0;
  private readonly placing = new Matrix4();
  private readonly along = new Vector3();
  private readonly across = new Vector3();
  private readonly normal = new Vector3();

  constructor(private readonly heightfield: Heightfield) {
    super(
      tread(),
      new MeshBasicMaterial({ color: 0x080a18, opacity: 0.26, transparent: true, depthWrite: false }),
      capacity,
    );
    this.frustumCulled = false;
    this.count = 0;
  }

  /** Prints under a wheel that goes some way, unless it runs on something other than dust. */
  print(at: Vector3, way: Vector3): void {
    const { heightfield, along, across, normal } = this;
    const y = heightfield.heightAt(at.x, at.z);
    if (Math.abs(at.y - y) > 0.6) return;
    along.set(way.x, (heightfield.heightAt(at.x + way.x * 0.3, at.z + way.z * 0.3) - y) / 0.3, way.z);
    across.set(-way.z, (heightfield.heightAt(at.x - way.z * 0.3, at.z + way.x * 0.3) - y) / 0.3, way.x);
    this.placing.makeBasis(across, along, normal.crossVectors(across, along)).setPosition(at.x, y + 0.012, at.z);
    this.setMatrixAt(this.printed++ % capacity, this.placing);
    this.count = Math.min(this.printed, capacity);
    this.instanceMatrix.needsUpdate = true;
  }
}

function tread() {
  const mesh = new MeshBuilder();
  for (let bar = -1.5; bar < 1; bar++) {
    const y = (bar * printLength) / 3;
    mesh.face(
      [0, y + 0.08, 0],
      [0.18, y, 0],
      [0.18, y + 0.17, 0],
      [0, y + 0.25, 0],
      [-0.18, y + 0.17, 0],
      [-0.18, y, 0],
    );
  }
  return mesh.build();
}
