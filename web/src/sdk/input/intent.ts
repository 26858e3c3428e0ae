import type { Controls } from "../frame";
import type { Action } from "../game";
import type { Options } from "../store/options";
import type { Store } from "../store/store";
import { Aim, defaultTurnRate } from "./aim";
import { DoubleTap } from "./double-tap";
import { deviceOf, type Keymap, type Scheme } from "./keymap";
import { type Axis, pushes } from "./shared-actions";
import { Stances } from "./stances";

/** How fast a key tilts the view, in radians a second. */
const keyPitchRate = 1.5;
/** Under `turn` steering, a stick that is pushed less far than this turns the player and does not walk. */
const walksFrom = 0.4;

/** What the player means to do, gathered from any device into the controls that the core reads. */
export class Intent {
  readonly controls: Controls = { buttons: 0, right: 0, forward: 0, yaw: 0, pitch: 0, choice: 0 };
  readonly aim = new Aim(this.controls);
  readonly stances: Stances;

  private heard: (action: string) => void = () => undefined;
  private held: { action: Action; control: string }[] = [];
  /** Presses that have not been sent in an input yet. They count as held, so that a tap between two ticks is not lost. */
  private latched: Action[] = [];
  private readonly keyed: Record<Axis, number> = { right: 0, forward: 0, yaw: 0, pitch: 0 };
  private readonly stick = { right: 0, forward: 0 };
  /** How hard the player walks along `aim.course`, from 0 to 1. */
  private pace = 0;
  private readonly doubleTap = new DoubleTap();

  constructor(
    readonly keymap: Keymap,
    private readonly options: Store<Options>,
  ) {
    this.stances = new Stances(options);
    this.stances.state.watch(() => this.refresh());
  }

  /** Whether both the room and the player want aim assist. */
  get assistWanted(): boolean {
    return this.aim.assist.allowed && this.options.value.aimAssist;
  }

  /** Starts on a match. `heard` is told of each press of one of the game's actions. */
  bind(scheme: Scheme, heard: (action: string) => void): void {
    this.heard = heard;
    this.keymap.use(scheme);
    this.aim.steering = this.keymap.state.value.steering;
    this.aim.turnRate = scheme.turnRate ?? defaultTurnRate;
    this.centreCourse();
    // Someone who walks into a restart walks on, but the old game's buttons mean nothing in the new.
    this.held = this.held.filter(({ action }) => pushes.has(action.id));
    this.latched = [];
    this.stances.clear();
    this.refresh();
  }

  press(action: Action, control: string): void {
    if (this.held.some((each) => each.action.id === action.id && each.control === control)) return;
    const onRim = deviceOf(control) === "touch" && action.touch?.place === "rim";
    const { stance } = action;
    const toggled = stance && (onRim ? this.stances.brush(stance) : this.stances.press(stance, deviceOf(control)));
    if (!toggled) {
      this.held.push({ action, control });
      this.latch(action);
    }
    // A free mouse that was left off the middle must not pull against the keys.
    if (pushes.has(action.id) && this.aim.steering === "stick") this.stick.right = this.stick.forward = 0;
    this.refresh();
    if (action.ends) this.stances.set(action.ends, false);
    if (!pushes.has(action.id)) this.heard(action.id);
  }

  release(control: string): void {
    this.held = this.held.filter((each) => each.control !== control);
    this.refresh();
  }

  /** Moves the stick, each axis from -1 to 1. Keys add to it. */
  push(right: number, forward: number): void {
    this.stick.right = right;
    this.stick.forward = forward;
    if (this.aim.steering === "turn") {
      const travel = Math.hypot(right, forward);
      this.aim.course = travel > 0 ? Math.atan2(-right, forward) : Number.NaN;
      this.pace = Math.max(0, Math.min(1, (travel - walksFrom) / (1 - walksFrom)));
      this.walkCourse();
    }
    this.steer();
  }

  /** Turns by what is held, for one frame. */
  advance(dt: number): void {
    this.aim.advance(dt);
    if (this.pace === 0) return;
    this.walkCourse();
    this.steer();
  }

  /** A new life faces the way that the game says, and stands upright. */
  spawned(yaw: number): void {
    this.aim.look(yaw, 0);
    this.stances.clear();
  }

  releaseAll(): void {
    this.held = [];
    this.latched = [];
    this.stick.right = this.stick.forward = 0;
    this.centreCourse();
    this.aim.byStick.left = this.aim.byStick.up = 0;
    this.stances.clear();
    this.refresh();
  }

  /** An input with the present controls has been sent. */
  carried(): void {
    if (this.latched.length === 0) return;
    this.latched = [];
    this.refresh();
  }

  private centreCourse(): void {
    this.aim.course = Number.NaN;
    this.pace = 0;
  }

  /** The player goes the way that the stick points at once, and strafes until they have turned to face it. */
  private walkCourse(): void {
    const off = this.pace > 0 ? this.controls.yaw - this.aim.course : 0;
    this.stick.right = this.pace * Math.sin(off);
    this.stick.forward = this.pace * Math.cos(off);
  }

  private latch(action: Action): void {
    if (!this.latched.includes(action)) this.latched.push(action);
  }

  private down({ id, stance }: Action): boolean {
    if (stance && this.stances.state.value[stance]) return true;
    return this.held.some(({ action }) => action.id === id) || this.latched.some((action) => action.id === id);
  }

  private refresh(): void {
    const { moving, game } = this.keymap.state.value;
    const { keyed } = this;
    keyed.right = keyed.forward = keyed.yaw = keyed.pitch = 0;
    for (const action of moving) {
      const push = pushes.get(action.id);
      if (push && this.down(action)) keyed[push[0]] += push[1];
    }
    this.aim.byKeys.left = keyed.yaw * this.aim.turnRate;
    this.aim.byKeys.up = keyed.pitch * keyPitchRate;
    this.controls.buttons = game.reduce((bits, action) => (this.down(action) ? bits | (action.button ?? 0) : bits), 0);
    this.steer();
  }

  private steer(): void {
    const { controls, keyed, stick } = this;
    const wasRunning = controls.forward > 0;
    controls.right = Math.max(-1, Math.min(1, keyed.right + stick.right));
    controls.forward = Math.max(-1, Math.min(1, keyed.forward + stick.forward));
    if (wasRunning && controls.forward <= 0) this.stances.set("sprint", false);
    const tappedTwice = this.doubleTap.follow(controls.right, controls.forward);
    if (tappedTwice) this.doubleTapped();
  }

  private doubleTapped(): void {
    for (const action of this.keymap.state.value.game.filter(({ doubleTap }) => doubleTap)) {
      this.latch(action);
      this.refresh();
      this.heard(action.id);
    }
  }
}
