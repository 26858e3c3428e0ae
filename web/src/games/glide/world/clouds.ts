/** Clouds, as heaps of soft puffs that face the camera. Each is lit as a part of its heap. */
import { PlaneGeometry, Vector3, type Vector3Like } from "three";
import { Constant } from "../../../generated/glide";
import type { Random } from "../../../sdk";
import { fullTurn } from "../../../sdk/render";
import { type Air, developGlowing, rgb, translucent } from "./air";
import { Instances } from "./instances";

interface Puff {
  at: Vector3;
  radius: number;
  heap: Vector3;
  heapRadius: number;
  /** Whether the lowest quality draws it. */
  essential: boolean;
  distance: number;
}

const vertexShader = `
attribute vec4 puff, heap;
varying vec2 vCorner, vSeed;
varying vec3 vRight, vUp, vToEye, vInHeap;
varying vec4 vHaze;
varying float vAlpha;
void main() {
  vec3 centre = puff.xyz + vec3(sin(time * 0.03 + heap.z), 0.0, cos(time * 0.023 + heap.x)) * 9.0;
  vToEye = normalize(eye - centre);
  vRight = normalize(cross(vec3(viewMatrix[0][1], viewMatrix[1][1], viewMatrix[2][1]) * 0.2 + vec3(0, 1, 0), vToEye));
  vUp = cross(vToEye, vRight);
  vAlpha = smoothstep(0.5, 2.2, distance(eye, centre) / puff.w);
  vec3 offset = (vRight * position.x + vUp * position.y) * puff.w;
  vCorner = position.xy;
  vSeed = fract(puff.xz * 0.137);
  vInHeap = (puff.xyz + offset - heap.xyz) / heap.w;
  vHaze = hazeAt(centre + offset);
  gl_Position = projectionMatrix * viewMatrix * vec4(centre + offset * step(0.001, vAlpha), 1.0);
}`;

const fragmentShader = `
varying vec2 vCorner, vSeed;
varying vec3 vRight, vUp, vToEye, vInHeap;
varying vec4 vHaze;
varying float vAlpha;
void main() {
  vec4 billow = texture2D(noise, vCorner * 0.17 + vSeed + time * 0.002);
  float rim = length(vCorner), body = 0.82 - rim + (billow.r - 0.5) * 0.7;
  float alpha = smoothstep(0.0, 0.3, body) * smoothstep(1.0, 0.85, rim) * smoothstep(-0.2, 0.0, vInHeap.y);

  vec2 lean = vCorner * 0.42 - (billow.gb - 0.5) * 0.22;
  vec3 normal = normalize(vRight * lean.x + vUp * lean.y + vToEye * 0.4 + vInHeap * vec3(0.9, 1.4, 0.9));
  float lit = smoothstep(-0.75, 1.25, dot(normal, sun) * 0.72 + normal.y * 0.34 + vInHeap.y * 0.45 + (billow.r - 0.5) * 0.35);
  vec3 color = mix(${rgb(0xa698d2)}, ${rgb(0xf2bcc8)}, smoothstep(0.0, 0.5, lit));
  color = mix(color, ${rgb(0xfff2e2, 1.12)}, smoothstep(0.35, 1.0, lit));
  // Against the sun, the thin outskirts of a heap shine.
  color += ${rgb(0xffc890, 0.6)} * pow(max(0.0, dot(-vToEye, sun)), 10.0) * smoothstep(0.3, 1.1, length(vInHeap));

  gl_FragColor = vec4(mix(color, vHaze.rgb, vHaze.a * 0.72), alpha * vAlpha);
  ${developGlowing()}
}`;

const capacity = 1100;

export class Clouds extends Instances {
  private readonly puffs: Puff[] = [];

  /** One cloud caps each thermal, as over real ones. */
  constructor(
    air: Air,
    thermalTops: readonly Vector3[],
    private readonly random: Random,
  ) {
    const material = air.material({ ...translucent, vertexShader, fragmentShader });
    super(new PlaneGeometry(2, 2), material, ["puff", "heap"], capacity);
    for (const top of thermalTops) this.heap(top.clone().setY(top.y + 18), 62, 16);
    const ring = (count: number, near: number, far: number, low: number, high: number, radius: number) => {
      for (let n = 0; n < count; n++) {
        const at = new Vector3().setFromCylindricalCoords(
          random.between(near, far),
          ((n + random.around(0.4)) / count) * fullTurn,
          random.between(low, high),
        );
        this.heap(at, radius * random.between(0.65, 1.35), 15);
      }
    };
    ring(9, 620, 900, 70, 190, 85);
    ring(12, 1100, 1900, 200, 520, 190);
    ring(15, 2700, 3600, 70, 130, 520);
    ring(8, 380, 900, 620, 1150, 150);
  }

  /** Lists the puffs from the farthest to the nearest. */
  show(eye: Vector3Like, fine: boolean): void {
    const { puffs } = this;
    // Trails and lights are under the clouds, so which hides which depends on the side that they are seen from.
    this.renderOrder = eye.y > Constant.ceiling + 60 ? 5 : -1;
    // The order hardly changes from frame to frame, which is where sorting by insertion is quickest.
    for (let i = 0; i < puffs.length; i++) {
      const puff = puffs[i] as Puff;
      puff.distance = puff.at.distanceToSquared(eye);
      let place = i;
      for (; place > 0 && (puffs[place - 1] as Puff).distance < puff.distance; place--) {
        puffs[place] = puffs[place - 1] as Puff;
      }
      puffs[place] = puff;
    }
    this.begin();
    for (const { at, radius, heap, heapRadius, essential } of puffs) {
      if (fine || essential) this.point(at, radius).point(heap, heapRadius);
    }
  }

  /** A cloud with a flat base, tallest in the middle. */
  private heap(heap: Vector3, heapRadius: number, count: number): void {
    const { random } = this;
    for (let n = 0; n < count; n++) {
      const out = Math.sqrt(n / count);
      const radius = heapRadius * (0.58 - 0.26 * out) * random.between(0.85, 1.15);
      const lift = heapRadius * random.between(0, 0.42) * (1 - out);
      const at = new Vector3().setFromCylindricalCoords(out * heapRadius * 0.9, n * 2.4, lift).add(heap);
      this.puffs.push({ at, radius, heap, heapRadius, essential: n < count / 2, distance: 0 });
    }
  }
}
