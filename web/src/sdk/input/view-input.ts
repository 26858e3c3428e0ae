import type { Vector3Like } from "three";
import type { Device, ViewInput } from "../game";
import type { Focus } from "./focus";
import type { Intent } from "./intent";

/** The part of the input layer that a view may read and control. */
export class PlayerInput implements ViewInput {
  constructor(
    private readonly intent: Intent,
    private readonly focus: Focus,
    /** A frame that is not live leaves the aim alone. */
    private readonly live: () => boolean,
  ) {}

  get device(): Device {
    return this.focus.device;
  }

  get assisting(): boolean {
    return this.device !== "keyboard" && this.intent.assistWanted && this.live();
  }

  bindingName(action: string): string {
    return this.intent.keymap.nameOf(action, this.device);
  }

  choose(choice: number): void {
    this.intent.controls.choice = choice;
  }

  tap(id: string): void {
    const control = `Tap:${id}`;
    const action = this.intent.keymap.state.value.game.find((each) => each.id === id);
    if (action) this.intent.press(action, control);
    this.intent.release(control);
  }

  nudge(left: number, up: number): void {
    if (this.live()) this.intent.aim.nudge(left, up);
  }

  offerTarget(eye: Vector3Like, centre: Vector3Like, radius: number): void {
    if (this.assisting) this.intent.aim.assist.offer(eye, centre, radius);
  }

  openPage(id: string): void {
    this.focus.enter("menu", id);
  }
}
