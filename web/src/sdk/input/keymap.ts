import type { Action, Device, GameModule, Steering } from "../game";
import type { Bindings } from "../store/bindings";
import { Store } from "../store/store";
import type { KeyNames } from "./key-names";
import { type PadButton, padName } from "./pad-buttons";
import { emoteActions, labActions, pageActions, sparePadButtons, steeringActions } from "./shared-actions";

/** A control is anything that can be pressed: a key's code, `Mouse0`, `WheelUp`, or one of these. */
export const padControl = (button: PadButton) => `Pad:${button}`;
export const touchControl = (action: string) => `Touch:${action}`;

export function deviceOf(control: string): Device {
  if (control.startsWith("Pad:")) return "gamepad";
  return control.startsWith("Touch:") ? "touch" : "keyboard";
}

export type Scheme = Pick<GameModule, "steering" | "steeringLabels" | "turnRate" | "actions">;

/** The actions of the game on screen, each with the player's own controls in place of the defaults. */
export interface Bound {
  steering: Steering;
  moving: readonly Action[];
  game: readonly Action[];
  page: readonly Action[];
  emotes: readonly Action[];
  lab: readonly Action[];
}

/** The page's actions, without the controls that a game wants for itself, as for typing. */
function yieldTo(game: readonly Action[]): Action[] {
  const keys = game.flatMap((action) => action.keys);
  const taken = (button: PadButton | undefined) => button && game.some(({ pad }) => pad === button);
  const spare = sparePadButtons.filter((button) => !taken(button));
  return pageActions.map((action) => ({
    ...action,
    keys: action.keys.filter((key) => !keys.includes(key)),
    pad: taken(action.pad) ? spare.shift() : action.pad,
  }));
}

/** Which control does what, and what it is called. */
export class Keymap {
  readonly state = new Store<Bound>({ steering: "aim", moving: [], game: [], page: [], emotes: [], lab: [] });
  private scheme: Scheme = { actions: [] };
  private readonly byId = new Map<string, Action>();
  private readonly byControl = new Map<string, Action[]>();
  /** Views ask for these in every frame. */
  private readonly keyNameOf = new Map<string, string>();

  constructor(
    private readonly bindings: Bindings,
    readonly names: KeyNames,
  ) {
    names.state.watch(() => this.rebuild());
    this.rebuild();
  }

  use(scheme: Scheme): void {
    this.scheme = scheme;
    this.rebuild();
  }

  /** What a control does while the emote picker is shut. */
  actionsOf(control: string): readonly Action[] {
    return this.allOn(control).filter((action) => !this.state.value.emotes.includes(action));
  }

  /** What it does instead while the picker is open, if anything. */
  emoteOf(control: string): Action | undefined {
    return this.allOn(control).find((action) => this.state.value.emotes.includes(action));
  }

  /** The other actions that a control of this one also does. The emote picker and the net lab only borrow the game's. */
  clashes(action: string, control: string): Action[] {
    const { page, emotes, lab } = this.state.value;
    const among = (list: readonly Action[], id: string) => list.some((each) => each.id === id);
    const borrows = (a: string, b: string) =>
      [emotes, lab].some((list) => among(list, a) && !among(list, b)) && !among(page, b);
    return this.allOn(control).filter(({ id }) => id !== action && !borrows(id, action) && !borrows(action, id));
  }

  /** The action's first control on a device, or nothing. */
  nameOf(action: string, device: Device): string {
    if (device === "keyboard") return this.keyNameOf.get(action) ?? "";
    const pad = device === "gamepad" && this.byId.get(action)?.pad;
    return pad ? padName(pad) : "";
  }

  /** Puts a key in one of the action's places, or with no key empties the place. */
  bindKey(action: string, place: number, key: string | undefined): void {
    const keys: (string | undefined)[] = [...(this.byId.get(action)?.keys ?? [])];
    keys[place] = key;
    this.bindings.change(action, { keys: [...new Set(keys)].filter((each) => each !== undefined) });
    this.rebuild();
  }

  bindPad(action: string, button: PadButton | undefined): void {
    this.bindings.change(action, { pad: button ?? null });
    this.rebuild();
  }

  /** Gives this game's actions their defaults back. */
  reset(): void {
    this.bindings.forget([...this.byId.keys()]);
    this.rebuild();
  }

  private allOn(control: string): readonly Action[] {
    return this.byControl.get(control) ?? [];
  }

  private rebuild(): void {
    const { steering = "aim", steeringLabels, actions } = this.scheme;
    this.byId.clear();
    this.byControl.clear();
    this.keyNameOf.clear();
    const worded = (action: Action) => ({ ...action, label: steeringLabels?.[action.id] ?? action.label });
    const bind = (list: readonly Action[]) => list.map((action) => this.bind(action));
    this.state.update({
      steering,
      moving: bind(steeringActions[steering].map(worded)),
      game: bind(actions),
      page: bind(yieldTo(actions)),
      emotes: bind(emoteActions),
      lab: bind(labActions),
    });
  }

  private bind(defaults: Action): Action {
    const { keys = defaults.keys, pad = defaults.pad } = this.bindings.of(defaults.id);
    const action = { ...defaults, keys, pad: pad ?? undefined };
    this.byId.set(action.id, action);
    if (keys[0]) this.keyNameOf.set(action.id, this.names.of(keys[0]));
    for (const control of [...keys, ...(pad ? [padControl(pad)] : []), touchControl(action.id)]) {
      this.byControl.set(control, [...this.allOn(control), action]);
    }
    return action;
  }
}
