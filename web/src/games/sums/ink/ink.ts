/** Flat shapes and numbers with smooth edges, in one draw call, listed afresh in each frame. Later ones lie on top. */
import { DynamicDrawUsage, Mesh, PlaneGeometry, type Texture, Vector2 } from "three";
import { InstancedShape, PictureMaterial } from "../../../sdk/render";
import { atlas } from "./glyphs";

const vertexShader = `
attribute vec4 frame, form, paint;
varying vec2 vAt;
flat varying vec2 vHalf;
flat varying vec3 vForm;
flat varying vec4 vFill, vEdge;
vec3 unpack(float hex) {
  int bits = int(hex);
  return vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0;
}
void main() {
  vHalf = frame.zw;
  vForm = form.xyz;
  vFill = vec4(unpack(paint.x), paint.z * paint.w);
  vEdge = form.z > 0.0 ? vec4(unpack(paint.y), paint.z) : vFill;
  vAt = 2.0 * position.xy * frame.zw;
  vec2 corner = frame.xy + mat2(cos(form.w), sin(form.w), -sin(form.w), cos(form.w)) * vAt;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(corner, 0.0, 1.0);
}`;

const float = (value: number) => value.toFixed(2);

const fragmentShader = `
uniform sampler2D picture;
varying vec2 vAt;
flat varying vec2 vHalf;
flat varying vec3 vForm;
flat varying vec4 vFill, vEdge;
void main() {
  float pixel = length(vec2(dFdx(vAt.y), dFdy(vAt.y)));
  float beyond;
  if (vForm.x < 0.0) {
    vec2 corner = abs(vAt) - vHalf + vForm.y;
    beyond = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - vForm.y + 0.5 * pixel;
  } else {
    vec2 uv = 0.5 + 0.5 * vAt / vHalf;
    float nearness = textureLod(picture, vec2((vForm.x + uv.x) / ${float(atlas.count)}, uv.y), 0.0).r;
    float units = (1.0 - nearness) * ${float(atlas.reach)} - ${float(atlas.halfStroke)};
    beyond = units * vHalf.x / ${float(atlas.cell / 2)} - vForm.z;
  }
  gl_FragColor = mix(vEdge, vFill, clamp(0.5 - (beyond + vForm.z) / pixel, 0.0, 1.0));
  gl_FragColor.a *= clamp(0.5 - beyond / pixel, 0.0, 1.0);
}`;

const attributes = ["frame", "form", "paint"];
const stride = 4 * attributes.length;

function digitsOf(value: number): number {
  return value < 10 ? 1 : value < 100 ? 2 : value < 1000 ? 3 : value < 10_000 ? 4 : 5;
}

/** The width of a number whose digits are so high. */
export function widthOf(value: number, height: number): number {
  return digitsOf(value) * advanceOf(height);
}

function advanceOf(height: number): number {
  return ((height * 23) >> 5) | 0;
}

/**
 * Shapes are given in whole units about `at`, and colours as `0xrrggbb`. Whatever is a fraction is a field, as a
 * fraction that is passed to a function is boxed on the heap.
 */
export class Ink extends Mesh<InstancedShape, PictureMaterial> {
  readonly at = new Vector2();
  /** The length of a unit. */
  unit = 1;
  alpha = 1;
  /** How far the inside of a shape is filled, from 0 to 1. */
  body = 1;
  /** Of each shape about its own middle, anticlockwise. */
  turn = 0;
  private fill = 0;
  private edge = 0;
  private border = 0;
  private readonly rows = this.geometry.rows;

  constructor(
    glyphs: Texture,
    private readonly capacity: number,
  ) {
    const quads = new InstancedShape(new PlaneGeometry(), attributes, capacity);
    super(quads, new PictureMaterial(glyphs, vertexShader, fragmentShader));
    this.rows.setUsage(DynamicDrawUsage);
    this.frustumCulled = false;
  }

  begin(): void {
    this.geometry.instanceCount = 0;
    this.rows.needsUpdate = true;
  }

  /** Makes what follows opaque and upright. */
  plain(): this {
    this.alpha = this.body = 1;
    this.turn = 0;
    return this;
  }

  /** A box has its border inside it, and a glyph outside. */
  paint(fill: number, edge = 0, border = 0): this {
    this.fill = fill;
    this.edge = edge;
    this.border = border;
    return this;
  }

  /** A box about a point. Its corners are as round as they can be, unless a radius is given. */
  box(x: number, y: number, width: number, height: number, radius = 1000): this {
    const row = this.put(-1, x, y);
    if (row < 0) return this;
    const { array } = this.rows;
    array[row + 2] = (width * this.unit) / 2;
    array[row + 3] = (height * this.unit) / 2;
    array[row + 5] = Math.min(radius, width / 2, height / 2) * this.unit;
    return this;
  }

  glyph(glyph: number, x: number, y: number, height: number): this {
    const row = this.put(glyph, x, y);
    if (row >= 0)
      this.rows.array[row + 2] = this.rows.array[row + 3] = (height * this.unit * atlas.cell) / atlas.capHeight / 2;
    return this;
  }

  /** A whole number, from its left. */
  number(value: number, left: number, y: number, height: number): this {
    const advance = advanceOf(height);
    let rest = value | 0;
    for (let place = digitsOf(rest) - 1; place >= 0; place--) {
      this.glyph(rest % 10, left + place * advance + (advance >> 1), y, height);
      rest = (rest / 10) | 0;
    }
    return this;
  }

  /** Adds all of a shape but its size, and gives where its numbers begin, or -1 when there is no room. */
  private put(glyph: number, x: number, y: number): number {
    if (this.geometry.instanceCount === this.capacity) return -1;
    const row = this.geometry.instanceCount++ * stride;
    const { array } = this.rows;
    array[row] = this.at.x + x * this.unit;
    array[row + 1] = this.at.y + y * this.unit;
    array[row + 4] = glyph;
    array[row + 6] = this.border * this.unit;
    array[row + 7] = this.turn;
    array[row + 8] = this.fill;
    array[row + 9] = this.edge;
    array[row + 10] = this.alpha;
    array[row + 11] = this.body;
    return row;
  }
}
