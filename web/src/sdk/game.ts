/** What the page's shared layer asks of a game's drawing code. */
import type { ComponentType } from "preact";
import type { Vector3Like } from "three";
import type { Mixer } from "./audio/mixer";
import type { Sound } from "./audio/synth";
import type { Arrival, EntranceModule } from "./entrance";
import type { Controls, Frame, LessonPreview, Member, Piece, Request } from "./frame";
import type { Hud } from "./hud/hud";
import type { PadButton } from "./input/pad-buttons";
import type { Pass, Stage } from "./render/stage";
import type { Palette } from "./store/options";
import type { IconName } from "./ui/icons";

/** An action that the player may choose to hold or to toggle. */
export type Stance = "sights" | "sprint" | "crouch";

/**
 * Where an action lies on a touch screen. An action that several games have keeps one place in all of them.
 * - `trigger`: the one large button, which also turns the view when it is dragged.
 * - `thumb`: five slots around it, the handiest first.
 * - `belt`: five slots for small buttons in a row above them, from the right.
 * - `keypad`: up to twelve keys, three to a row in the order of the actions, in place of `thumb` and `belt`.
 * - `rim`: no button. The action is held while the stick is pushed forward past its rim.
 * - `bar`: the page's own buttons, in the top left corner.
 */
export type TouchControl = { place: "rim" } | (TouchSpot & ({ icon: IconName } | { text: string }));

type TouchSpot = { place: "trigger" | "keypad" | "bar" } | { place: "thumb" | "belt"; slot: 1 | 2 | 3 | 4 | 5 };

/** Something that the player can do. Moving, looking, chat, the scoreboard and the menu are shared. */
export interface Action {
  /** The player's own bindings are stored under it. */
  id: string;
  label: string;
  /** Its bit in `Controls.buttons`. With or without one, `GameView.pressed` hears of each press. */
  button?: number;
  /** Up to two of: `KeyboardEvent.code` values (never Control), `Mouse0` to `Mouse4`, `WheelUp` and `WheelDown`. */
  keys: readonly string[];
  pad?: PadButton;
  touch?: TouchControl;
  stance?: Stance;
  /** A press ends this stance if it is toggled on, as a jump ends a crouch. */
  ends?: Stance;
  /** Actions of one group, such as the ten digits, share a line of this label where the controls are shown. */
  group?: string;
  /**
   * The words of the tip that teaches it, if not its label. With `false` it has none, as when the game prompts for it.
   * Tips come in the order of the actions, and `Hud.usable` and `Hud.needed` say when one is of use.
   */
  tip?: string | false;
  /** A double tap of any direction presses it too. */
  doubleTap?: boolean;
}

/**
 * How the player steers.
 * - `aim`: first person. The stick walks, and the mouse, which is locked, looks.
 * - `turn`: seen from above, with -Z up. A and D turn, Q and E strafe, and a stick points the way on the screen.
 *   There is no pitch, and the mouse stays free.
 * - `stick`: there is only the stick. The free mouse moves it too, by its place on the screen.
 * - `walk`: seen from above. There is only the stick, which points the way on the screen, and the mouse does not move it.
 */
export type Steering = "aim" | "turn" | "stick" | "walk";

export type Device = "keyboard" | "gamepad" | "touch";

/** The player's input, as a view sees it. Nothing here allocates. */
export interface ViewInput {
  /** What the player used last. */
  readonly device: Device;
  /** What does the action on that device, such as "R" or "RB". It is empty on touch, and when nothing does. */
  bindingName(action: string): string;
  /** Sets `Controls.choice`, which is 0 when a match begins. */
  choose(choice: number): void;
  /** Presses one of the game's actions and lets it go, as its key would. */
  tap(action: string): void;
  /** Turns the aim by radians, to the left and upwards, whatever `lookScale` is. */
  nudge(left: number, up: number): void;
  /** Whether aim assist wants targets in this frame. */
  readonly assisting: boolean;
  /** While `assisting`, call it in `draw` for each enemy in plain view. Nothing is kept of the arguments. */
  offerTarget(eye: Vector3Like, centre: Vector3Like, radius: number): void;
  /** Opens the menu at one of the game's `pages`. */
  openPage(id: string): void;
}

/** What one of the game's own menu pages is given, and its overlay. */
export interface GamePageProps {
  view: GameView;
  request(request: Request): void;
}

/** A page that the game adds to the menu. `GameModule.css` styles it, and `ui/controls` has the form controls. */
export interface GamePage {
  id: string;
  title: string;
  icon: IconName;
  Body: ComponentType<GamePageProps>;
}

/** What a game's lesson editor is given. A room's settings have both `options` and `preview`. */
export interface LessonProps {
  /** By name. An option that is left out has its default. */
  options: Readonly<Record<string, number>>;
  preview?: LessonPreview;
  onChange(option: string, value: number): void;
}

/** A command of the game, as the menu offers it: a row of choices, or one button that sends `value`. */
export type MenuCommand = { command: string; label: string } & (
  | { choices: readonly { label: string; hint: string; value: number }[] }
  | { value: number }
);

/** One line of the statistics page. */
export interface Statistic {
  label: string;
  format(tally: Tally): string;
}

/**
 * What the host has counted, by the names in the game's `Info.Counts`. For all time they are summed, except names that
 * start with `best`, which keep the greatest.
 */
export type Tally = Readonly<Record<string, number>>;

/** One column of the scoreboard. */
export interface ScoreColumn {
  label: string;
  /** A team's heading shows the sum of its members' values. */
  value(member: Pick<Member, "score" | "kills" | "deaths" | "figures">): number;
  /** The name of the game's figure that it shows, if it does. */
  figure?: string;
  /** The default writes a whole number. */
  format?(value: number): string;
}

/** What the scoreboard shows of each player. */
export interface ScoreTable {
  /** The first is the one that matters most. A narrow scoreboard shows only the first three. */
  columns: readonly ScoreColumn[];
  /** Ranks everyone together, in place of the host's order within each team. */
  compare?(a: Member, b: Member): number;
}

/** The options that change what a view draws. */
export interface ViewOptions {
  nameTags: boolean;
  hitBoxes: boolean;
  colliders: boolean;
  reducedMotion: boolean;
  /** Degrees from top to bottom of a 16:9 picture, from the hip. */
  fieldOfView: number;
  palette: Palette;
}

export interface ViewContext {
  stage: Stage;
  mixer: Mixer;
  /** The regions over the canvas, for the game's plates. Behind the front page they are never shown. */
  hud: Hud;
  map: string;
  scenery: readonly Piece[];
  /** The texts of the match's own list of questions, if it has one. */
  questions?: readonly string[];
  /** True behind the front page: a calm camera, no HUD and no sound. */
  demo: boolean;
  options(): ViewOptions;
  /** There is none behind the front page. */
  input?: ViewInput;
  /** Set while the player is on their way in through the game's own entrance. */
  arrival?: Arrival;
  /** The member with that player index, or in a replay whoever had it then. */
  member(player: number): Member | undefined;
  /** Call it once the camera is placed. In a replay the player may be flying it, and it then moves the camera and returns true. */
  freeCamera?(camera: Pass["camera"]): boolean;
  /** Adds a line of plain text to the chat log. Like `request`, it does nothing in a frame that is not live. */
  announce(text: string): void;
  request(request: Request): void;
}

/**
 * One match on screen. A game supplies `passes` and `draw`, and overrides the rest where it needs to. The page compiles
 * the passes' shaders before play, renders them after each `draw`, and frees their scenes at the end.
 */
export abstract class GameView {
  abstract readonly passes: readonly Pass[];
  /** Synthesised before play, so that none stalls a frame. */
  readonly sounds: readonly Sound[] = [];

  constructor(protected readonly context: ViewContext) {}

  /**
   * Updates the scenes and the HUD for one frame, and plays its sounds. `dt` is in seconds. In a replay, `controls` and
   * `dt` are the recording's. A cut is drawn twice: first unseen, unheard and with no cues, with a `dt` of several
   * seconds, which ends whatever is fading or easing.
   */
  abstract draw(frame: Frame, controls: Readonly<Controls>, dt: number): void;

  /** Called between frames for each press of an action. */
  pressed(_action: string): void {}

  /** Scales looking: below 1 through sights, 0 while the player cannot turn. */
  lookScale(): number {
    return 1;
  }

  /** The current value of a command that has choices. */
  chosen(_command: string): number {
    return 0;
  }

  /** Frees whatever the view holds outside its scenes and `context.hud`. */
  dispose(): void {}
}

/** The default export of a game's `card.ts`: what the front page shows before the game's code has loaded. */
export interface GameCard {
  title: string;
  blurb: string;
  /** The URL of a 16:9 picture. */
  art: string;
  /** The game's own landing screen, at `/NAME`. */
  entrance?(): Promise<{ default: EntranceModule }>;
}

/** The default export of `games/NAME/index.ts`, which makes it with `defineGame`. */
export interface GameModule {
  /** What to do, in one line. A phone has room for about 36 letters. */
  goal: string;
  /** The goal on each map that has another. */
  mapGoals?: Readonly<Record<string, string>>;
  /** What else there is to know, in a sentence or two for the menu. */
  details?: string;
  /** The default is `aim`. */
  steering?: Steering;
  /** The game's own words for the steering actions, by their ids. */
  steeringLabels?: Readonly<Record<string, string>>;
  /** The fastest that `turn` steering turns, in radians a second. */
  turnRate?: number;
  actions: readonly Action[];
  pages?: readonly GamePage[];
  /** Controls to click or tap during play. `InRegion` gives each its place in the HUD. */
  Overlay?: ComponentType<GamePageProps>;
  /** Edits what a quiz asks, which is every option but `minutes`. It uses only the shared styles. */
  Lesson?: ComponentType<LessonProps>;
  commands: readonly MenuCommand[];
  optionLabels: Readonly<Record<string, string>>;
  /** Labels for an option's values, from its least. With one for each it is a choice, and otherwise an amount. */
  optionValues?: Readonly<Record<string, readonly string[]>>;
  /** The title of each map. The default is its name. */
  mapLabels?: Readonly<Record<string, string>>;
  /** The name of each team, from team 1. */
  teamLabels?: readonly string[];
  /** The scoreboard on a map. `inPlay` is left out for a result. The default has score, kills and deaths. */
  scoreTable?(map: string, inPlay?: { endless: boolean }): ScoreTable;
  /** Figures of a result that mean nothing as numbers, which the History page leaves out. */
  hiddenFigures?: readonly string[];
  statistics: readonly Statistic[];
  /** The HUD's style sheet, which builds on the design tokens. */
  css: string;
  View: new (context: ViewContext) => GameView;
}

/** Fills in what a game leaves out. It needs only a goal and a view. */
export function defineGame(game: Pick<GameModule, "goal" | "View"> & Partial<GameModule>): GameModule {
  return { actions: [], commands: [], optionLabels: {}, statistics: [], css: "", ...game };
}

/** A map's entry in a game's table of how its maps look. A page that is older than the host may have none. */
export function forMap<T>(table: Readonly<Record<string, T>>, map: string): T {
  const entry = table[map];
  if (!entry) throw new Error(`this page cannot draw the map ${map}`);
  return entry;
}
