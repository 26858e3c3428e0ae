/** Clouds of smoke. They are solid at every quality, so that none can be seen through by turning the quality down. */
import { Color, DoubleSide, type Fog, Line3, Sphere, Vector3 } from "three";
import { Cloud, Constant } from "../../generated/skirmish";
import type { Records } from "../../sdk";
import { Batch, lerp, puff, readPoint, Surface, smoothstep } from "../../sdk/render";

/** The billows that roll on the surface of each cloud's core. */
const billows = 26;
const grey = new Color(0xd3d6de);
/** How far one sees inside a cloud, in metres. */
const thickest = 2.2;

export class Smoke extends Batch {
  private readonly clouds = Array.from({ length: Constant.MaxClouds }, () => new Sphere());
  private cloudCount = 0;
  private readonly clearAir: Fog;
  private readonly point = new Vector3();
  private readonly line = new Line3();
  private readonly shade = new Color();

  /** `haze` closes in round an eye that is inside a cloud. */
  constructor(private readonly haze: Fog) {
    super(puff(0.35), Constant.MaxClouds * (billows + 1), "none", new Surface({ side: DoubleSide }));
    this.clearAir = haze.clone();
  }

  draw(poses: Records, eye: Vector3, seconds: number): void {
    this.begin();
    this.cloudCount = 0;
    let within = 0;
    for (let i = 0; i < poses.count; i++) {
      const cloud = poses.kind(i) === Cloud.kind && this.clouds[this.cloudCount];
      if (!cloud) continue;
      this.cloudCount++;
      readPoint(poses, i, cloud.center);
      cloud.radius = poses.get(i, Cloud.radius);
      this.drawCloud(cloud, seconds + poses.slot(i) * 7);
      within = Math.max(within, 1 - smoothstep(cloud.center.distanceTo(eye) / (cloud.radius + 0.01), 0.95, 1.25));
    }
    const { haze, clearAir } = this;
    haze.color.lerpColors(clearAir.color, grey, Math.min(1, within * 2));
    haze.far = clearAir.far * (thickest / clearAir.far) ** within;
    haze.near = haze.far * lerp(clearAir.near / clearAir.far, -0.3, within);
  }

  hides(from: Vector3, to: Vector3): boolean {
    this.line.set(from, to);
    for (let n = 0; n < this.cloudCount; n++) {
      const cloud = this.clouds[n];
      if (cloud?.containsPoint(this.line.closestPointToPoint(cloud.center, true, this.point))) return true;
    }
    return false;
  }

  private drawCloud({ center, radius }: Sphere, seconds: number): void {
    this.place(center, radius, seconds * 0.05, grey);
    for (let n = 0; n < billows; n++) {
      // The golden angle spreads them evenly over the half of the ball that is above the ground.
      const down = Math.acos(1 - (1.1 * (n + 0.5)) / billows);
      this.point.setFromSphericalCoords(radius * 0.8, down, n * 2.4 + seconds * 0.07).add(center);
      const size = radius * (0.33 + 0.05 * Math.sin(seconds * 0.9 + n * 1.7) + 0.05 * Math.sin(n * 5));
      this.place(this.point, size, n + seconds * 0.15, this.shade.copy(grey).multiplyScalar(1.04 - down * 0.12));
    }
  }
}
