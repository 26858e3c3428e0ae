/** Looks north and down on the town without perspective, so that a metre is as large at the edge as in the middle. */
import { Camera, OrthographicCamera, type Vector2, Vector3, type Vector3Like } from "three";
import { Constant } from "../../generated/sums";

const elevation = 0.92;
/** How much of a metre northwards, and of a metre upwards, shows on the screen. */
const foreshortening = Math.sin(elevation);
const rise = Math.cos(elevation);
const distance = 70;
/** The metres that are shown each way if there is room, and the most. Beyond those the host sends nobody. */
const nearest = Constant.shotRange + 1.2;
const farthest = Constant.sightRange - 1;
/** The middle of the picture is this far north of the player's feet, in metres, which puts their body there. */
const lead = 1;
/** Signs have their natural size at so many pixels to the metre. They are never drawn much smaller. */
const naturalScale = 40;
const minSignScale = 0.78;

export class OverheadCamera extends OrthographicCamera {
  /** The point of the ground that is in the middle of the picture. */
  readonly centre = new Vector3();
  /** Sees the picture in CSS pixels from its middle, with +Y up. */
  readonly flat = new OrthographicCamera(-1, 1, 1, -1, -1, 1);
  /** The camera itself is too far off to hear anything. */
  readonly ears = new Camera();
  /** Half of the ground that is in view, in metres. */
  readonly reach = new Vector3();
  pixelsPerMetre = naturalScale;
  /** The size of figures and of signs, as shares of their natural size. */
  figureScale = 1;
  signScale = 1;

  constructor() {
    super(-1, 1, 1, -1, 20, 2 * distance - 20);
    this.rotation.x = -elevation;
  }

  /** Fits a picture of so many CSS pixels. A watcher's shows at least so many metres each way. */
  fit(width: number, height: number, wanted?: Vector3Like): void {
    const deep = height / foreshortening;
    const scale = wanted
      ? Math.min(width / wanted.x, deep / wanted.z) / 2
      : Math.max(Math.min(width, deep) / nearest, Math.max(width, deep) / farthest) / 2;
    this.pixelsPerMetre = scale;
    this.figureScale = scale / naturalScale;
    this.signScale = Math.max(minSignScale, this.figureScale);
    this.reach.set(width / 2 / scale, 0, deep / 2 / scale);
    frame(this.flat, width / 2, height / 2);
    frame(this, width / 2 / scale, height / 2 / scale);
  }

  follow(at: Vector3Like): void {
    const { centre } = this;
    centre.x = at.x;
    centre.z = at.z - lead;
    this.position.x = centre.x;
    this.position.y = distance * foreshortening;
    this.position.z = centre.z + distance * rise;
    this.ears.position.copy(centre).z += 4;
    this.ears.updateMatrixWorld();
  }

  /** Call it when something else has slid the camera. */
  recentre(): void {
    this.centre.x = this.position.x;
    this.centre.z = this.position.z - distance * rise + lead;
    this.follow(this.centre);
  }

  /** Where a point of the world is for `flat`. */
  locate(at: Vector3Like, into: Vector2): Vector2 {
    into.x = (at.x - this.centre.x) * this.pixelsPerMetre;
    into.y = ((this.centre.z - at.z) * foreshortening + at.y * rise) * this.pixelsPerMetre;
    return into;
  }

  /** Whether a point of the ground is in the picture, or within so many metres of it. */
  shows(at: Vector3Like, margin: number): boolean {
    const { centre, reach } = this;
    return Math.abs(at.x - centre.x) < reach.x + margin && Math.abs(at.z - centre.z) < reach.z + margin;
  }
}

function frame(camera: OrthographicCamera, right: number, top: number): void {
  camera.left = -right;
  camera.right = right;
  camera.bottom = -top;
  camera.top = top;
}
