/** What the page's shared layer asks of a game's drawing code. */
import type { Mixer } from "../audio/mixer";
import type { Controls, Frame, Member, Piece, Request } from "../core/types";
import type { Stage } from "../render/stage";

/** A button of the game. Moving, looking, chat, the scoreboard and the menu are shared. */
export interface Action {
  id: string;
  label: string;
  /** Its bit in `Controls.buttons`. */
  button: number;
  /** Defaults: `KeyboardEvent.code` values, and `Mouse0` to `Mouse4`. */
  keys: readonly string[];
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

/** Counts by name. For all time they are summed, except names that start with `best`, which keep the greatest. */
export type Tally = Readonly<Record<string, number>>;

/** The options that change what a view draws. */
export interface ViewOptions {
  nameTags: boolean;
  hitBoxes: boolean;
  colliders: boolean;
  reducedMotion: boolean;
}

export interface ViewContext {
  stage: Stage;
  mixer: Mixer;
  /** An empty element over the canvas, for the game's HUD. */
  hud: HTMLElement;
  map: string;
  scenery: readonly Piece[];
  /** True behind the front page: a roaming camera, no HUD and no sound. */
  exhibit: boolean;
  options(): ViewOptions;
  /** Who has that place in the match. */
  member(player: number): Member | undefined;
  /** Adds a line of plain text to the chat log. */
  announce(text: string): void;
  request(request: Request): void;
}

/** One match on screen. */
export interface GameView {
  /** Draws and plays one frame. The camera looks along `controls`; `dt` is in seconds. */
  draw(frame: Frame, controls: Readonly<Controls>, dt: number): void;
  /** Scales mouse look: below 1 through sights, 0 while the player cannot turn. */
  lookScale(): number;
  /** The player's counts in this match. */
  tally(): Tally;
  /** The value in force of a command that has choices. */
  chosen(command: string): number;
  dispose(): void;
}

/** The default export of `games/NAME/index.ts`. */
export interface GameModule {
  /** What to do, in a sentence or two. */
  goal: string;
  actions: readonly Action[];
  commands: readonly MenuCommand[];
  /** The label of each of the game's options. */
  optionLabels: Readonly<Record<string, string>>;
  statistics: readonly Statistic[];
  /** The HUD's style sheet, which builds on the design tokens. */
  css: string;
  /** Resolves once the view's shaders are compiled. */
  createView(context: ViewContext): Promise<GameView>;
}
