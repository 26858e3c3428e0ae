/** What the page asks of a game that has a way in of its own, in place of the front page and the loading screen. */

/** An entrance that is still playing out, as the game's view sees it. */
export interface Arrival {
  /** How long until play should begin. */
  secondsLeft(): number;
  /** Says that the view has something to show. */
  reveal(): void;
}

export interface EntranceContext {
  /** An empty element over the canvas and the HUD. */
  layer: HTMLElement;
  reducedMotion: boolean;
  /** Of effects, from 0 to 1. */
  volume: number;
  /** Gives an element the keyboard. */
  offer(element: HTMLElement): void;
  /** Starts looking for a room. */
  pressed(): void;
  /** Hands over to the game and the menus. */
  finished(): void;
  /** Aborts when the layer is taken away. */
  signal: AbortSignal;
}

export interface EntranceModule {
  css: string;
  open(context: EntranceContext): Arrival;
}
