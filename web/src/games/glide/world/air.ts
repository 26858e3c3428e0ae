/** The evening light that every surface of the game shares: one sky, one haze, one sun. */
import {
  Color,
  type IUniform,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Vector3,
  type Vector4,
} from "three";
import { weaveNoise } from "./noise";

/** Towards the sun. It lies along a diagonal of the ground's heightfield, which makes its shadows cheap to work out. */
export const sun: Readonly<Vector3> = new Vector3(-1, 0.36, -1).normalize();

/** A colour as a shader writes it. */
export function rgb(hex: number, brightness = 1): string {
  return vec3(new Color(hex).multiplyScalar(brightness).toArray());
}

function vec3(parts: readonly number[]): string {
  return `vec3(${parts.map((part) => part.toFixed(4)).join(",")})`;
}

const common = `
uniform float clock[1];
uniform bool fine;
uniform sampler2D noise, chart;
uniform vec4 chartFrame;
// A lone float, and three.js's cameraPosition, cost an allocation for each shader in each frame.
#define time clock[0]
#define eye (-viewMatrix[3].xyz * mat3(viewMatrix))
const vec3 sun = ${vec3(sun.toArray())};
const vec3 sunlight = ${rgb(0xffd9ac, 1.5)};

vec4 charted(vec3 at) { return textureLod(chart, at.xz * chartFrame.zw + chartFrame.xy, 0.0); }

vec3 skyAlong(vec3 way) {
  float up = max(way.y, 0.0), facing = dot(way, sun) * 0.5 + 0.5, near = facing * facing;
  near *= near;
  vec3 horizon = mix(${rgb(0xd9b3d6)}, ${rgb(0xffc48c)}, near * facing);
  vec3 middle = mix(${rgb(0x6f8fe0)}, ${rgb(0xb79ccf)}, near * near);
  vec3 color = mix(horizon, middle, 1.0 - exp(-up * 7.5));
  color = mix(color, ${rgb(0x24479e)}, smoothstep(0.1, 0.85, up));
  return color + ${rgb(0xffb066)} * 0.34 * pow(facing, 36.0) + ${rgb(0xffe6a8)} * 0.75 * pow(facing, 300.0);
}

// The air is thickest over the sea, so the ground stays clear from far above.
vec4 hazeAt(vec3 at) {
  vec3 way = at - eye;
  float far = length(way), thickness = far * 0.00062 / (1.0 + max(0.0, at.y + eye.y) * 0.0022);
  vec3 color = skyAlong(vec3(way.x, max(way.y, 0.0), way.z) / far);
  float amount = max(1.0 - exp(-thickness * (0.45 + thickness)), smoothstep(3000.0, 9000.0, far));
  return vec4(mix(color * ${rgb(0xb4c8ff)}, color, smoothstep(0.3, 0.95, amount)), amount);
}

vec3 lightOn(vec3 normal, float sunlit, float open) {
  vec3 fill = mix(${rgb(0x8f86b8, 0.8)}, ${rgb(0xa8b8f4, 0.9)}, normal.y * 0.5 + 0.5);
  return fill * open + sunlight * sunlit * max(0.0, dot(normal, sun) * 0.95 + 0.05);
}
`;

/** Ends a fragment shader. */
export const develop = `
#include <tonemapping_fragment>
#include <colorspace_fragment>`;

/** The fragment shader of a surface whose vertex shader works out the whole of `vColor`. */
export const vertexColored = `
varying vec3 vColor;
void main() {
  gl_FragColor = vec4(vColor, 1.0);
  ${develop}
}`;

type Shading = ShaderMaterialParameters & { vertexShader: string; fragmentShader: string };

/** For light and cloud, whose shaders write colour that is already weighted. */
export const translucent = { transparent: true, depthWrite: false, premultipliedAlpha: true } as const;

/** Ends the fragment shader of what is `translucent`. `glow`, from 0 to 1, is how far it adds to what lies behind. */
export function developGlowing(glow = "0.0"): string {
  return `${develop}
gl_FragColor = vec4(gl_FragColor.rgb, 1.0 - (${glow})) * gl_FragColor.a;`;
}

export class Air {
  seconds = 0;
  /** Every tier runs the same shaders, and the lowest skips parts of them. */
  readonly fine: IUniform<boolean> = { value: true };
  private readonly clock = { value: new Float32Array(1) };
  private readonly noise = weaveNoise();

  /** `frame` takes a place in the world to the chart: an offset, then a scale. */
  constructor(
    private readonly chart: Texture,
    private readonly frame: Vector4,
  ) {}

  advance(dt: number): void {
    this.seconds += dt;
    this.clock.value[0] = this.seconds;
  }

  material({ vertexShader, fragmentShader, uniforms, ...rest }: Shading): ShaderMaterial {
    const { clock, fine } = this;
    const shared = { noise: { value: this.noise }, chart: { value: this.chart }, chartFrame: { value: this.frame } };
    return new ShaderMaterial({
      ...rest,
      forceSinglePass: true,
      uniforms: { ...uniforms, ...shared, clock, fine },
      vertexShader: common + vertexShader,
      fragmentShader: common + fragmentShader,
    });
  }

  dispose(): void {
    this.noise.dispose();
    this.chart.dispose();
  }
}
