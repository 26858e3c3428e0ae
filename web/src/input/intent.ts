import type { Controls } from "../core/types";
import type { Action } from "../games/game";
import { moveKeys } from "./bindings";

/** Just short of vertical, where a camera would flip. */
export const steepestPitch = Math.PI / 2 - 0.01;

/** What the player means to do, gathered from any device into the controls that the core reads. */
export class Intent {
  readonly controls: Controls = { buttons: 0, right: 0, forward: 0, yaw: 0, pitch: 0, choice: 0 };
  /** The game's say in how fast the view turns. */
  lookScale = 1;

  private actions: readonly Action[] = [];
  private readonly held = new Set<string>();
  /** Presses that no input has carried yet. They count as held, so that a tap between two ticks is not lost. */
  private readonly latched = new Set<string>();

  bind(actions: readonly Action[]): void {
    this.actions = actions;
    this.refresh();
  }

  /** Reports whether the key does anything. */
  press(key: string): boolean {
    const bindings: (readonly string[])[] = [...Object.values(moveKeys), ...this.actions.map(({ keys }) => keys)];
    if (!bindings.some((keys) => keys.includes(key))) return false;
    this.held.add(key);
    this.latched.add(key);
    this.refresh();
    return true;
  }

  release(key: string): void {
    if (this.held.delete(key)) this.refresh();
  }

  releaseAll(): void {
    this.held.clear();
    this.latched.clear();
    this.refresh();
  }

  /** An input with the present controls has been sent. */
  carried(): void {
    if (this.latched.size === 0) return;
    this.latched.clear();
    this.refresh();
  }

  /** Turns by radians, to the left and upwards. */
  turn(left: number, up: number): void {
    this.look(this.controls.yaw + left * this.lookScale, this.controls.pitch + up * this.lookScale);
  }

  /** Every change of direction passes through here, so nothing escapes the clamp. */
  look(yaw: number, pitch: number): void {
    if (!Number.isFinite(yaw + pitch)) return;
    this.controls.yaw = yaw - 2 * Math.PI * Math.round(yaw / (2 * Math.PI));
    this.controls.pitch = Math.max(-steepestPitch, Math.min(steepestPitch, pitch));
  }

  private down(keys: readonly string[]): number {
    return keys.some((key) => this.held.has(key) || this.latched.has(key)) ? 1 : 0;
  }

  private refresh(): void {
    this.controls.forward = this.down(moveKeys.forward) - this.down(moveKeys.back);
    this.controls.right = this.down(moveKeys.right) - this.down(moveKeys.left);
    this.controls.buttons = this.actions.reduce((bits, { keys, button = 0 }) => bits | (this.down(keys) * button), 0);
  }
}
