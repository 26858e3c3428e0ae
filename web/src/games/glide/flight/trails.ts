/** Trails of light, in one draw call. The core lists their beads, and the shader runs a curve through them. */
import { DoubleSide, PlaneGeometry, Vector4 } from "three";
import { Constant, Ribbon } from "../../../generated/glide";
import type { Palette, Records } from "../../../sdk";
import { type Air, developGlowing, translucent } from "../world/air";
import { Instances } from "../world/instances";
import type { Flier } from "./fleet";
import { patternOf } from "./patterns";

const vertexShader = `
// The fourth numbers are: metres from the head at each end, the whole length, the pattern, and the brightness.
attribute vec4 start, end, startWay, endWay, tint;
varying vec4 vTint;
varying vec3 vPlace;
varying float vAlpha;
void main() {
  float t = position.x * 0.5 + 0.5, s = 1.0 - t, span = (end.w - start.w) / 3.0;
  vec3 leaving = normalize(startWay.xyz + 1e-6), arriving = normalize(endWay.xyz + 1e-6);
  vec3 b = start.xyz + leaving * span, c = end.xyz - arriving * span;
  vec3 at = s * s * s * start.xyz + 3.0 * s * t * (s * b + t * c) + t * t * t * end.xyz;
  vec3 toEye = eye - at;
  float far = length(toEye), behind = mix(start.w, end.w, t), left = startWay.w - behind;

  float width = mix(0.16, 1.5, smoothstep(2.0, 34.0, behind)) * mix(0.3, 1.0, smoothstep(0.0, 22.0, left));
  at += normalize(cross(mix(leaving, arriving, t), toEye) + 1e-5) * position.y * (width + far * 0.0045);
  vAlpha = tint.a * smoothstep(0.6, 1.6, behind) * smoothstep(0.0, 5.0, left) * smoothstep(4.0, 11.0, far);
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
  /** The fourth number of a bead is its distance from the head. */
  private readonly beads = Array.from({ length: Constant.maxBeads }, () => new Vector4());
  private threaded = 0;
  private readonly way = new Vector4();
  private readonly shade = new Vector4();

  constructor(air: Air) {
    const material = air.material({ ...translucent, vertexShader, fragmentShader, side: DoubleSide });
    const names = ["start", "end", "startWay", "endWay", "tint"];
    super(new PlaneGeometry(2, 2, 4), material, names, Constant.maxPlayers * Constant.maxBeads);
    this.renderOrder = 1;
  }

  show(poses: Records, fliers: readonly Flier[], palette: Palette): void {
    this.begin();
    for (let i = 0; i < poses.count; i++) {
      if (poses.kind(i) !== Ribbon.kind) continue;
      for (let n = 0; n < poses.get(i, Ribbon.beads); n++) this.take(poses, i, Ribbon.x0 + 3 * n);
      const slot = poses.slot(i);
      if (i + 1 < poses.count && poses.kind(i + 1) === Ribbon.kind && poses.slot(i + 1) === slot) continue;
      const flier = fliers[slot];
      if (flier) this.thread(flier, patternOf(slot, palette));
      this.threaded = 0;
    }
  }

  /** The nth of those threaded so far, or the nearest. */
  private bead(n: number): Vector4 {
    return this.beads[Math.max(0, Math.min(n, this.threaded - 1))] as Vector4;
  }

  private take(poses: Records, record: number, field: number): void {
    const bead = this.beads[this.threaded];
    if (!bead) return;
    const last = this.bead(this.threaded);
    bead.set(poses.get(record, field), poses.get(record, field + 1), poses.get(record, field + 2), 0);
    bead.w = last.w + Math.sqrt((bead.x - last.x) ** 2 + (bead.y - last.y) ** 2 + (bead.z - last.z) ** 2);
    this.threaded++;
  }

  /** A trail that cannot be cut for now is faint. */
  private thread({ color, guarded, presence }: Flier, pattern: number): void {
    const { way, shade } = this;
    shade.set(color.r, color.g, color.b, presence * (guarded ? 0.4 : 1));
    for (let n = 0; n < this.threaded - 1; n++) {
      this.vector(this.bead(n)).vector(this.bead(n + 1));
      way.subVectors(this.bead(n + 1), this.bead(n - 1)).w = this.bead(this.threaded).w;
      this.vector(way);
      way.subVectors(this.bead(n + 2), this.bead(n)).w = pattern;
      this.vector(way).vector(shade);
    }
  }
}
