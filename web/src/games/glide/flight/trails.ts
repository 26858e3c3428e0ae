/** Trails of light, in one draw call. The core lists their beads, and the shader runs a curve through them. */
import { DoubleSide, PlaneGeometry, Vector3 } from "three";
import type { Records } from "../../../core/types";
import { Constant, Ribbon } from "../../../generated/glide";
import { readPoint } from "../../../render/records";
import { type Air, developGlowing, translucent } from "../world/air";
import { Instances } from "../world/instances";
import type { Flier } from "./fleet";

/** Colours come round again after so many places, with another pattern: plain, then barbed, then twin. */
const placesPerPattern = 8;

const vertexShader = `
// The fourth numbers are: metres from the head at each end, the whole length, the pattern, and the brightness.
attribute vec4 start, end, startWay, endWay, tint;
varying vec4 vTint;
varying vec3 vPlace;
varying float vAlpha;
void main() {
  float t = position.x * 0.5 + 0.5, s = 1.0 - t, span = (end.w - start.w) / 3.0;
  vec3 b = start.xyz + startWay.xyz * span, c = end.xyz - endWay.xyz * span;
  vec3 at = s * s * s * start.xyz + 3.0 * s * t * (s * b + t * c) + t * t * t * end.xyz;
  vec3 toEye = cameraPosition - at;
  float far = length(toEye), behind = mix(start.w, end.w, t), left = startWay.w - behind;

  float width = mix(0.16, 1.5, smoothstep(2.0, 34.0, behind)) * mix(0.3, 1.0, smoothstep(0.0, 22.0, left));
  at += normalize(cross(mix(startWay.xyz, endWay.xyz, t), toEye) + 1e-5) * position.y * (width + far * 0.0045);
  vAlpha = tint.a * smoothstep(0.6, 1.6, behind) * smoothstep(0.0, 5.0, left) * smoothstep(3.0, 9.0, far);
  vAlpha *= 1.0 - 0.65 * smoothstep(250.0, ${Constant.sightRange + 100}.0, far);
  vTint = vec4(tint.rgb, endWay.w);
  vPlace = vec3(position.y, behind, smoothstep(260.0, 120.0, far));
  gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);
}`;

const fragmentShader = `
varying vec4 vTint;
varying vec3 vPlace;
varying float vAlpha;
void main() {
  float across = min(1.0, abs(vPlace.x)), near = vPlace.z;
  float filament = smoothstep(0.24, 0.04, abs(across - (vTint.a > 1.5 ? 0.3 * near : 0.0)));
  float body = 1.0 - across * across;
  body *= body;
  if (abs(vTint.a - 1.0) < 0.5) body *= 1.0 - 0.7 * near * smoothstep(-0.3, 0.3, sin((vPlace.y - across * 4.0) * 0.9));
  float pulse = 0.5 + 0.5 * sin(vPlace.y * 0.12 - time * 7.0);
  vec3 color = mix(vTint.rgb * 1.15, vTint.rgb * 0.6 + 0.75, filament * (0.45 + 0.3 * pulse + 0.25 * near));
  gl_FragColor = vec4(color, vAlpha * max(body * 0.9, filament));
  ${developGlowing("0.18")}
}`;

export class Trails extends Instances {
  private readonly beads = Array.from({ length: Constant.maxBeads }, () => new Vector3());
  private threaded = 0;
  private readonly before = new Vector3();
  private readonly after = new Vector3();

  constructor(air: Air) {
    const material = air.material({ ...translucent, vertexShader, fragmentShader, side: DoubleSide });
    const names = ["start", "end", "startWay", "endWay", "tint"];
    super(new PlaneGeometry(2, 2, 4), material, names, Constant.maxPlayers * Constant.maxBeads);
    this.renderOrder = 1;
  }

  show(poses: Records, fliers: readonly Flier[]): void {
    this.begin();
    for (let i = 0; i < poses.count; i++) {
      if (poses.kind(i) !== Ribbon.kind) continue;
      for (let n = 0; n < poses.get(i, Ribbon.beads) && this.threaded < this.beads.length; n++) {
        readPoint(poses, i, this.bead(this.threaded++), Ribbon.x0 + 3 * n);
      }
      const slot = poses.slot(i);
      if (i + 1 < poses.count && poses.kind(i + 1) === Ribbon.kind && poses.slot(i + 1) === slot) continue;
      const flier = fliers[slot];
      if (flier) this.thread(flier, Math.floor(slot / placesPerPattern));
      this.threaded = 0;
    }
  }

  private bead(n: number): Vector3 {
    return this.beads[n] as Vector3;
  }

  /** A trail that cannot be cut for now is faint. */
  private thread({ color, guarded, presence }: Flier, pattern: number): void {
    const { before, after } = this;
    const last = this.threaded - 1;
    let length = 0;
    for (let n = 0; n < last; n++) length += this.bead(n).distanceTo(this.bead(n + 1));
    for (let n = 0, behind = 0; n < last; n++) {
      const start = this.bead(n);
      const end = this.bead(n + 1);
      before.subVectors(end, this.bead(Math.max(0, n - 1))).normalize();
      after.subVectors(this.bead(Math.min(last, n + 2)), start).normalize();
      this.point(start, behind);
      behind += start.distanceTo(end);
      this.point(end, behind).point(before, length).point(after, pattern);
      this.tint(color, presence * (guarded ? 0.4 : 1));
    }
  }
}
