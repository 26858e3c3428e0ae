import type { HudState } from "../hud/hud";
import type { Learnt } from "../store/learnt";
import { Store } from "../store/store";
import { type Control, listControls } from "./control-list";
import type { Focus } from "./focus";
import type { Intent } from "./intent";

/** A brush of a key or a jolt of the mouse teaches nothing. */
const learntAfter = { movingSeconds: 0.3, turnedRadians: 0.4 };
/** The pause after a tip has been followed. */
const restSeconds = 1.5;
/** A tip that is ignored for this long lets the others have their turn. */
const patienceSeconds = 15;
/** These are of use only with somebody to hear. */
const social = ["emotes", "ping", "chat"];

export interface CoachParts {
  intent: Intent;
  focus: Pick<Focus, "device">;
  hud: Store<HudState>;
  learnt: Learnt;
}

/** Chooses the one control to teach, and notes each that the player uses. */
export class Coach {
  readonly state = new Store<{ tip: Control | undefined }>({ tip: undefined });
  private controls: readonly Control[] = [];
  private listedFor: readonly unknown[] = [];
  /** How long each tip has been up. */
  private readonly shownSeconds = new Map<string, number>();
  private restLeft = 0;
  private movingSeconds = 0;

  constructor(private readonly parts: CoachParts) {}

  /** Call it for each press of an action. One that can do nothing just now has not been learnt. */
  used(action: string): void {
    if (this.parts.hud.value.idle.includes(action)) return;
    this.learn(({ kind, actions }) => (kind === "game" || kind === "page") && actions.some(({ id }) => id === action));
  }

  /** Call it a few times a second while the player is at the controls. With `quiet` it only watches them. */
  advance(dt: number, { company, quiet }: { company: boolean; quiet: boolean }): void {
    this.watchSteering(dt);
    this.restLeft -= dt;
    const silent = quiet || this.restLeft > 0 || this.parts.hud.value.mode !== "playing";
    const tip = silent ? undefined : this.choose(company);
    if (tip) this.shownSeconds.set(tip.id, (this.shownSeconds.get(tip.id) ?? 0) + dt);
    if (tip !== this.state.value.tip) this.state.update({ tip });
  }

  private watchSteering(dt: number): void {
    const { controls, aim } = this.parts.intent;
    if (controls.right !== 0 || controls.forward !== 0) this.movingSeconds += dt;
    if (this.movingSeconds >= learntAfter.movingSeconds) {
      this.movingSeconds = 0;
      this.learn(({ kind }) => kind === "move");
    }
    if (aim.turned >= learntAfter.turnedRadians) {
      aim.turned = 0;
      this.learn(({ kind }) => kind === "look");
    }
  }

  private learn(matches: (control: Control) => boolean): void {
    const control = this.listed().find(matches);
    if (!control) return;
    this.parts.learnt.add(this.parts.focus.device, control.id);
    if (control !== this.state.value.tip) return;
    this.restLeft = restSeconds;
    this.state.update({ tip: undefined });
  }

  /** Moving and looking come first. Then comes what is needed this moment, and then the rest in turn. */
  private choose(company: boolean): Control | undefined {
    const { hud, learnt, focus } = this.parts;
    const { idle, needed, teaching } = hud.value;
    const controls = this.listed();
    let first: Control | undefined;
    for (let n = 0; n < controls.length; n++) {
      const control = controls[n] as Control;
      const { id, kind, actions } = control;
      if (learnt.has(focus.device, id)) continue;
      if (kind === "move" || kind === "look") return control;
      if (teaching || actions[0]?.tip === false || idle.includes(id) || needed[id] === false) continue;
      if (!company && social.includes(id)) continue;
      if (!first || this.rank(control) < this.rank(first)) first = control;
    }
    return first;
  }

  /** The turns that a tip has had, or -1 for one that has had none and is needed this moment. */
  private rank({ id }: Control): number {
    const turnsHad = Math.floor((this.shownSeconds.get(id) ?? 0) / patienceSeconds);
    return turnsHad === 0 && this.parts.hud.value.needed[id] ? -1 : turnsHad;
  }

  private listed(): readonly Control[] {
    const bound = this.parts.intent.keymap.state.value;
    const { device } = this.parts.focus;
    if (bound === this.listedFor[0] && device === this.listedFor[1]) return this.controls;
    this.controls = listControls(bound, device);
    this.listedFor = [bound, device];
    return this.controls;
  }
}
