import { type Response, Stick } from "./stick";

const response: Response = { deadZone: 0.12, fullAt: 0.85, curve: 1 };
/** Hysteresis, in radii: the thumb is on the rim above `pastRim`, and off it again below `insideRim`. */
const pastRim = 1.3;
const insideRim = 1.1;
/** A thumb that goes further pulls the centre along, so that turning back is never a long way. */
const leash = 1.7;
/** The cosine of the widest angle from straight ahead at which the rim counts. */
const ahead = 0.75;

/** An on-screen stick. Its centre is wherever the thumb comes down. Places are in pixels. */
export class Thumbstick {
  readonly stick = new Stick();
  /** Where the thumb is, in radii from the centre and no further than the ring. */
  knobX = 0;
  knobY = 0;
  onRim = false;

  constructor(
    public x: number,
    public y: number,
    private readonly radius: number,
  ) {}

  move(x: number, y: number): void {
    const right = (x - this.x) / this.radius;
    const down = (y - this.y) / this.radius;
    const travel = Math.sqrt(right * right + down * down);
    this.stick.read(right, down, response);
    this.knobX = right / Math.max(1, travel);
    this.knobY = down / Math.max(1, travel);
    this.onRim = travel > (this.onRim ? insideRim : pastRim) && -this.knobY > ahead;
    const slack = Math.max(0, travel - leash) * this.radius;
    this.x += this.knobX * slack;
    this.y += this.knobY * slack;
  }
}
