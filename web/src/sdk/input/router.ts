import type { Action } from "../game";
import type { Options } from "../store/options";
import type { Store } from "../store/store";
import type { Focus } from "./focus";
import type { Intent } from "./intent";
import type { Stick } from "./stick";

export interface InputRouterParts {
  focus: Focus;
  intent: Intent;
  /** `press` reports whether the net lab took the action. */
  lab: { toggle(name: "open"): void; press(action: string): boolean };
  /** Sends a ping or an emote, by its action. */
  talk(action: string): void;
  /** Told of each action that is pressed. */
  used(action: string): void;
  /** Until a match is on screen, every control is the browser's. */
  playing(): boolean;
}

/** What the reader of a device acts on. */
export interface InputTargets {
  focus: Focus;
  intent: Intent;
  options: Store<Options>;
  router: InputRouter;
}

/** Something that has the controls in place of the game, such as a replay. The page's own actions go on working. */
export interface Diversion {
  /** Reports whether it has used the control. */
  press(control: string): boolean;
  /** A gamepad's two sticks. */
  steer(move: Stick, look: Stick): void;
}

/** Routes the presses of every device to whatever they are bound to: the game, the page, an emote or the net lab. */
export class InputRouter {
  diversion: Diversion | undefined;

  constructor(private readonly parts: InputRouterParts) {}

  get playing(): boolean {
    return this.parts.playing();
  }

  /** Whether controls go to the game, and not to a menu or the chat box. */
  get live(): boolean {
    return this.playing && this.parts.focus.mode === "play";
  }

  /** Reports whether the control did anything, and so must not reach the browser. */
  press(control: string): boolean {
    if (!this.live) return false;
    const { keymap } = this.parts.intent;
    const emote = keymap.emoteOf(control);
    if (emote && this.parts.focus.state.value.emotes) {
      this.parts.focus.showEmotes(false);
      this.parts.talk(emote.id);
      return true;
    }
    if (this.diversion?.press(control)) return true;
    const inLab = (action: Action) => keymap.state.value.lab.includes(action);
    const actions = keymap.actionsOf(control);
    const takenByLab = actions.filter(inLab).map(({ id }) => this.parts.lab.press(id));
    const borrowed = takenByLab.includes(true);
    const others = actions.filter(
      (action) => !inLab(action) && (!borrowed || keymap.state.value.page.includes(action)),
    );
    for (const action of others) this.act(action, control);
    return borrowed || others.length > 0;
  }

  release(control: string): void {
    const { focus, intent } = this.parts;
    intent.release(control);
    if (this.does(control, "scoreboard")) focus.showScores(false);
  }

  does(control: string, action: string): boolean {
    return this.parts.intent.keymap.actionsOf(control).some(({ id }) => id === action);
  }

  private act(action: Action, control: string): void {
    const { focus, intent, lab, talk, used } = this.parts;
    if (!this.diversion) used(action.id);
    if (action.id === "menu" || action.id === "chat") focus.enter(action.id);
    else if (action.id === "scoreboard") focus.showScores(true);
    else if (action.id === "emotes") focus.showEmotes(!focus.state.value.emotes);
    else if (action.id === "ping") {
      focus.showEmotes(false);
      talk(action.id);
    } else if (action.id === "lab") lab.toggle("open");
    else if (!this.diversion) intent.press(action, control);
  }
}
