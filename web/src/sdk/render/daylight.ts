/** A warm sun, a cool sky, and the sun's shadows. */
import {
  type Box3,
  type ColorRepresentation,
  DirectionalLight,
  Group,
  HemisphereLight,
  type OrthographicCamera,
  Quaternion,
  type Vector3,
} from "three";
import { setLights } from "./lighting";
import type { Tier } from "./quality";

/** The light and air of a map. */
export interface Weather {
  /** A unit vector towards the sun. */
  sunward: Vector3;
  sun: ColorRepresentation;
  /** How strong the sun and the sky are, if not as usual. */
  sunPower?: number;
  skyPower?: number;
  /** The light from above and from below, which is all that a shadow gets. */
  skylight: ColorRepresentation;
  bounce: ColorRepresentation;
  zenith: ColorRepresentation;
  /** The colour of the haze too. */
  horizon: ColorRepresentation;
  /** What tints the clouds, if they are not white. */
  cloud?: ColorRepresentation;
}

/**
 * Hidden, its lights still light each `Surface`, and spare three.js listing and sorting them in each frame. They must be
 * visible for three.js's own materials, and the sun to cast shadows.
 */
export class Daylight extends Group {
  readonly sun: DirectionalLight;
  readonly fill: HemisphereLight;
  private texels = 0;
  /** Between the world's axes and the shadow map's. */
  private readonly toSun = new Quaternion();
  private readonly fromSun = new Quaternion();

  constructor(weather: Weather) {
    super();
    this.sun = new DirectionalLight(weather.sun, weather.sunPower ?? 1.95);
    this.sun.position.copy(weather.sunward);
    // The sky's light leans away from the sun, so that two faces in shadow still differ.
    this.fill = new HemisphereLight(weather.skylight, weather.bounce, weather.skyPower ?? 2.55);
    this.fill.position.set(-weather.sunward.z, 1, -weather.sunward.x * 1.6);
    this.add(this.sun, this.sun.target, this.fill);
  }

  /** Called before each drawing of the scene, whose surfaces it then lights. */
  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force);
    setLights(this.sun, this.fill);
  }

  /** Fits the shadow map round the bounds as the sun sees them. It then stays still, so no edge shimmers. */
  cover(bounds: Box3): void {
    const camera: OrthographicCamera = this.sun.shadow.camera;
    camera.position.copy(this.sun.position);
    camera.lookAt(0, 0, 0);
    camera.updateMatrixWorld();
    this.toSun.copy(this.fromSun.copy(camera.quaternion)).invert();
    const { min, max } = bounds.clone().applyMatrix4(camera.matrixWorldInverse);
    Object.assign(camera, { left: min.x, right: max.x, bottom: min.y, top: max.y, near: -max.z, far: -min.z });
    camera.updateProjectionMatrix();
  }

  /** Moves what is covered from about the origin to about a point, by whole texels, so that no edge shimmers. */
  moveTo(point: Vector3): void {
    const { sun, toSun, fromSun } = this;
    const { left, right, bottom, top } = sun.shadow.camera;
    const { position } = sun.target;
    const across = (right - left) / this.texels;
    const up = (top - bottom) / this.texels;
    sun.position.sub(position);
    position.copy(point).applyQuaternion(toSun);
    position.x = Math.round(position.x / across) * across;
    position.y = Math.round(position.y / up) * up;
    sun.position.add(position.applyQuaternion(fromSun));
  }

  follow({ shadowTexels }: Tier): void {
    if (shadowTexels === this.texels) return;
    this.texels = shadowTexels;
    const { shadow } = this.sun;
    this.sun.castShadow = shadowTexels > 0;
    shadow.dispose();
    shadow.map = null;
    if (shadowTexels === 0) return;
    shadow.mapSize.setScalar(shadowTexels);
    // An offset along the normal stops acne. A flat bias would lift each shadow off its caster, so it is tiny.
    shadow.normalBias = (1.5 * (shadow.camera.right - shadow.camera.left)) / shadowTexels;
    shadow.bias = -0.0001;
    shadow.radius = 1.3;
  }
}
