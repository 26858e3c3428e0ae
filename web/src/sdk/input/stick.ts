/** How a stick's travel becomes its effect. The bounds are shares of full travel. */
export interface Response {
  /** Nothing happens inside this, where a worn stick rests. */
  deadZone: number;
  /** The effect is full from here, which every stick reaches. */
  fullAt: number;
  /** 1 is linear. More gives finer control near the centre. */
  curve: number;
}

/** A stick's position after its response, at most 1 from the centre. */
export class Stick {
  x = 0;
  y = 0;
  length = 0;

  /** The dead zone is round and the travel beyond it starts from nothing, so direction is kept and nothing jumps. */
  read(x: number, y: number, { deadZone, fullAt, curve }: Response): void {
    const travel = Math.sqrt(x * x + y * y);
    this.length = travel > deadZone ? Math.min(1, (travel - deadZone) / (fullAt - deadZone)) ** curve : 0;
    this.x = this.length > 0 ? (x / travel) * this.length : 0;
    this.y = this.length > 0 ? (y / travel) * this.length : 0;
  }
}
