/** Cars in the streets, and an airship over them. Where each is follows from the time alone. */
import { type Box2, Color, Matrix4, Vector2, Vector3 } from "three";
import { Random } from "../../../sdk";
import { BatchGroup, MeshBuilder, stencil } from "../../../sdk/render";
import { colors, routes } from "./palette";
import { blockSize } from "./streets";

const carCount = 170;
const streetLength = 10 * blockSize;
const paints = [0xffffff, 0xffd76a, 0x59c2b0, 0xf0a37a, 0x9b8ae0, 0x3c4660] as const;

export class Traffic extends BatchGroup {
  private readonly bodies = this.batch(car(), carCount);
  private readonly airship = this.batch(airship(), 1);
  private readonly cars;
  private readonly spot = new Vector2();
  private readonly at = new Vector3();

  /** No car enters the precinct. */
  constructor(private readonly precinct: Box2) {
    super();
    const random = new Random(3);
    this.cars = Array.from({ length: carCount }, (_, n) => {
      const [street, way] = [Math.round(random.around(3.4)), random.pick([-1, 1])];
      const northbound = n % 3 > 0;
      return {
        northbound,
        across: street * blockSize + way * (northbound ? -2.8 : 2.8),
        // All in one lane keep one speed, so that none runs into another.
        speed: way * (11 + Math.abs(street)),
        start: (n / carCount) * streetLength,
        placing: new Matrix4().makeRotationY((northbound ? 0 : Math.PI / 2) + (way > 0 ? Math.PI : 0)),
        color: new Color(random.pick(paints)),
      };
    });
    precinct.expandByScalar(-4);
  }

  draw(seconds: number): void {
    const { spot, at } = this;
    this.begin();
    for (const { northbound, across, speed, start, color, placing } of this.cars) {
      const along = (((start + seconds * Math.abs(speed)) % streetLength) - streetLength / 2) * Math.sign(speed);
      if (this.precinct.containsPoint(northbound ? spot.set(across, along) : spot.set(along, across))) continue;
      placing.elements[12] = spot.x;
      placing.elements[14] = spot.y;
      this.bodies.put(placing, color);
    }
    const angle = 2.7 + seconds * 0.012;
    this.airship.place(at.set(Math.sin(angle) * 120, 88, Math.cos(angle) * 90), 1, angle);
  }
}

function car() {
  const mesh = new MeshBuilder().dyed(0.2).box([0, 0.7, 0], [2, 0.8, 4.6]);
  mesh.box([0, 1.7, 0.3], [1.7, 0.1, 2.1]);
  return mesh.paint(colors.ink).box([0, 1.35, 0.25], [1.8, 0.6, 2.5]).build();
}

function airship() {
  const mesh = new MeshBuilder().paint(colors.chalk, { glow: 0.35 }).ball([0, 0, 0], [17, 5.5, 5.5], true);
  mesh.paint(routes.high.trim, { glow: 0.3 }).box([-14, 0, 0], [4, 10, 0.4]).box([-14, 0, 0], [4, 0.4, 10]);
  mesh.box([1, -5.8, 0], [6, 1.6, 2], 0.4).box([0, 0, 0], [15, 3.4, 11]).paint(colors.chalk, { glow: 1 });
  for (const yaw of [0, Math.PI]) mesh.within({ yaw }, () => stencil(mesh, "VOLLEY", 0, 0, 5.6, 2.4));
  return mesh.build();
}
