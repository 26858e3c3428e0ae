import type { FrameView } from "../frame";
import { element, onChange, type Readout } from "../readouts";
import { Store } from "../store/store";

/**
 * Where something lies over a match. The page lays the regions out for each size of screen, and none can overlap another.
 * - `top`: the score and the clock.
 * - `corner`: a map or the standings, at the top right.
 * - `feed`: short lines of news.
 * - `above` and `below`: words over and under the crosshair.
 * - `prompts`: what the player can do now, or is waiting for.
 * - `left`, `bottom` and `right`: the player's own figures.
 * - `screen`: one card, which takes the place of all those.
 *
 * `feed`, `above` and `below` get the space that is left over, and leave out the plates that do not fit in it, last first.
 * The page keeps `room`, `side`, `stick` and `keys` for itself.
 */
export type Region =
  | ("top" | "corner" | "feed" | "above" | "below" | "prompts" | "left" | "bottom" | "right" | "screen")
  | ("room" | "side" | "stick" | "keys");

/**
 * What the HUD is for just now.
 * - `playing`: all but `screen` shows.
 * - `waiting`: the player is down or only watches. Their own figures, `below` and the touch controls go.
 * - `screen`: only `screen`, `prompts` and the room's own parts show.
 */
export type HudMode = "playing" | "waiting" | "screen";

/** What the view has said of the moment, which the touch buttons and the tips follow. */
export interface HudState {
  mode: HudMode;
  /** The actions that would do nothing just now. */
  idle: readonly string[];
  /** For the actions that have their moments, whether this is one. */
  needed: Readonly<Record<string, boolean>>;
  /** The view is teaching its actions by itself. */
  teaching: boolean;
}

const fresh: HudState = { mode: "playing", idle: [], needed: {}, teaching: false };

/** All that lies over a match, the game's parts and the room's. */
export class Hud {
  /** A game may set classes and properties on it, for its style sheet. */
  readonly root = document.createElement("div");
  /** Under the regions, and as large as the canvas: for tints and the crosshair. */
  readonly picture = element(this.root, "layer hud-picture");
  /** Between the picture and the regions: for what takes the touches that nothing else does. */
  readonly backdrop = element(this.root, "layer");
  readonly regions = addRegions(element(this.root, "layer hud-regions"));
  readonly state = new Store(fresh);
  /** It may be called in every frame. */
  readonly setMode = onChange((mode: HudMode) => {
    this.mode = mode;
    this.showMode();
  });
  /** The page says what the picture shows. Unless that is live, the mode is `waiting` and the game's plates go. Those of the class `hud-lasting` stay in a kill cam. */
  readonly setView = onChange((view: FrameView) => {
    if (view === "live") this.root.removeAttribute("data-view");
    else this.root.setAttribute("data-view", view);
    this.showMode();
  });
  private mode: HudMode = "playing";
  private covered = false;
  private plates: HTMLElement[] = [];

  constructor() {
    this.clear();
  }

  /** Whether the picture shows the match as it goes on. */
  get live(): boolean {
    return !this.root.hasAttribute("data-view");
  }

  /** Adds a plate after those that the region has. It stays until the view ends. */
  add(region: Region, className: string, text = ""): HTMLElement {
    const plate = element(this.regions[region], `hud-part ${className}`, text);
    this.plates.push(plate);
    return plate;
  }

  /** Says whether an action would do anything just now. Its touch button and its tip show only while it would. */
  usable(action: string): Readout<boolean> {
    return onChange((usable) => {
      const others = this.state.value.idle.filter((id) => id !== action);
      this.state.update({ idle: usable ? others : [...others, action] });
    });
  }

  /** The page puts a card of its own in `screen`, whatever the view's mode, or takes it away. */
  cover(covered: boolean): void {
    this.covered = covered;
    this.showMode();
  }

  /** Says whether now is the moment for an action, as for a reload when low. Its tip waits for that, and then goes first. */
  needed(action: string): Readout<boolean> {
    return onChange((now) => this.state.update({ needed: { ...this.state.value.needed, [action]: now } }));
  }

  /** Says whether the view is teaching its actions by itself, which holds back all tips but those to move and look. */
  teaching(): Readout<boolean> {
    return onChange((teaching) => this.state.update({ teaching }));
  }

  /** Ends what flashes over the picture, such as a hit marker. */
  cut(): void {
    for (const animation of this.picture.getAnimations({ subtree: true }))
      if (animation.constructor === Animation) animation.finish();
  }

  /** Takes away all that a view has added or set. */
  clear(): void {
    for (const plate of this.plates) plate.remove();
    this.plates = [];
    this.picture.replaceChildren();
    this.root.className = "layer hud";
    this.root.style.cssText = "";
    this.setView("live");
    this.setMode("playing");
    this.state.update(fresh);
  }

  private showMode(): void {
    const mode = this.live ? this.mode : "waiting";
    if (mode !== this.state.value.mode) this.state.update({ mode });
    this.root.setAttribute("data-hud", this.covered ? "screen" : mode);
    this.root.toggleAttribute("data-covered", this.covered);
  }
}

/** Most layouts stack the regions of each edge together. */
function addRegions(grid: HTMLElement): Readonly<Record<Region, HTMLElement>> {
  const add = (parent: HTMLElement, name: Region) => {
    const region = element(parent, "hud-region");
    region.dataset.region = name;
    return region;
  };
  const west = element(grid, "hud-west");
  const middle = {
    top: add(grid, "top"),
    above: add(grid, "above"),
    below: add(grid, "below"),
    screen: add(grid, "screen"),
    prompts: add(grid, "prompts"),
  };
  const [east, foot] = [element(grid, "hud-east"), element(grid, "hud-foot")];
  const corner = add(east, "corner");
  corner.classList.add("hud-corner");
  return {
    ...middle,
    room: add(west, "room"),
    side: add(west, "side"),
    stick: add(west, "stick"),
    corner,
    feed: add(east, "feed"),
    keys: add(east, "keys"),
    left: add(foot, "left"),
    bottom: add(foot, "bottom"),
    right: add(foot, "right"),
  };
}
