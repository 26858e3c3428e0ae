import { Failure } from "../../net/failure";
import type { Mixer } from "../../sdk/audio/mixer";
import type { Sound } from "../../sdk/audio/synth";
import type { Arrival } from "../../sdk/entrance";
import type { Controls, Frame, Records } from "../../sdk/frame";
import type { GameModule, GameView, ViewContext, ViewOptions } from "../../sdk/game";
import { Hud } from "../../sdk/hud/hud";
import type { Pass, Stage } from "../../sdk/render/stage";
import { type Options, type QualityChoice, reducesMotion } from "../../sdk/store/options";
import { Store } from "../../sdk/store/store";
import { addStyles, type Styles } from "../../sdk/styles";
import { loadCode } from "../../wasm/load";
import { findGame } from "../games";

/** What the owner of a match tells its view. */
export type Match = Omit<ViewContext, "stage" | "mixer" | "hud" | "options">;

export interface Showing {
  module: GameModule;
  view: GameView;
}

/** The time that a view is told has passed at a cut. It is longer than anything takes to fade or to ease. */
const settleSeconds = 5;
const noCues: Records = { count: 0, kind: () => 0, slot: () => 0, generation: () => 0, get: () => 0 };

/** Starts or reuses the download of a game's drawing code. */
export async function loadGame(name: string): Promise<GameModule> {
  const game = findGame(name);
  if (!game) throw new Failure("version", `This page has no game called ${name}.`);
  // Every view needs these, which would otherwise cost a round trip after the join.
  loadDevices().catch(() => undefined);
  try {
    return (await game.load()).default;
  } catch (error) {
    throw Failure.from(error, "download");
  }
}

/** Fetches a game's core and drawing code ahead of need. A failure is reported to whoever comes to use them. */
export async function prepareGame(game: string): Promise<void> {
  await Promise.allSettled([loadCode(game), loadGame(game)]);
}

function loadDevices() {
  return import("./devices").catch((error) => {
    throw Failure.from(error, "download");
  });
}

/** The canvas, the HUD and the sound of one mount. It shows one view at a time. */
export class Screen {
  readonly canvas = document.createElement("canvas");
  readonly hud = new Hud();
  readonly overlays = new Store({ hitBoxes: false, colliders: false });
  /** The view that is ready to draw. */
  view: GameView | undefined;
  /** The entrance that lies over the canvas, if one does. */
  arrival: Arrival | undefined;
  /** While the player flies the camera, this places it. */
  freeCamera: ((camera: Pass["camera"]) => void) | undefined;
  /** They are made for the first view. */
  devices: { stage: Stage; mixer: Mixer } | undefined;

  private viewOptions: ViewOptions;
  private gameStyles: Styles | undefined;
  /** Views are made one after another, since they share the stage. */
  private making: Promise<unknown> = Promise.resolve();
  private turn = 0;
  private readonly lifetime = new AbortController();
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /** `quality` overrides the option until the player changes that. */
  constructor(
    private readonly options: Store<Options>,
    public quality: QualityChoice,
  ) {
    this.viewOptions = this.currentViewOptions();
    this.overlays.watch(() => this.applyOptions());
    const { signal } = this.lifetime;
    const unwatch = options.watch(() => this.applyOptions());
    signal.addEventListener("abort", unwatch);
    this.reducedMotion.addEventListener("change", () => this.applyOptions(), { signal });
  }

  get drawCalls(): number {
    return this.devices?.stage.drawCalls ?? 0;
  }

  /** Adds the sheet that holds the styles of whichever game is shown. */
  styleIn(root: ShadowRoot): Styles {
    this.gameStyles = addStyles(root, "");
    return this.gameStyles;
  }

  setQuality(quality: QualityChoice): void {
    this.quality = quality;
    this.options.update({ quality });
  }

  /** Call it on a click or a key press. */
  resumeSound(): void {
    this.devices?.mixer.resume();
  }

  play(sound: Sound): void {
    this.devices?.mixer.play(sound);
  }

  /** Replaces the view. It resolves to undefined if a later call has replaced it. */
  show(game: string, match: Match): Promise<Showing | undefined> {
    this.clear();
    const turn = this.turn;
    const made = this.making.then(() => this.make(game, match, () => turn === this.turn));
    this.making = made.catch(() => undefined);
    return made;
  }

  /** Draws one frame of the view, if there is one. `loudness` scales the sounds that it starts. */
  draw(frame: Frame, controls: Readonly<Controls>, dt: number, loudness = 1): void {
    const { view, devices } = this;
    if (!view || !devices) return;
    if (frame.cut) {
      devices.mixer.level = 0;
      view.draw({ ...frame, cues: noCues }, controls, settleSeconds);
      this.hud.cut();
    }
    devices.mixer.level = loudness;
    view.draw(frame, controls, dt);
    devices.mixer.level = 1;
    // A view need not know of the free camera.
    if (this.freeCamera && view.passes[0]) this.freeCamera(view.passes[0].camera);
    devices.stage.render(view.passes);
  }

  clear(): void {
    this.turn++;
    this.discard(this.view);
    this.view = undefined;
    this.canvas.classList.remove("showing");
  }

  /** Frees the GL context and the audio. It waits for a view that is still compiling, and discards it. */
  dispose(): void {
    this.lifetime.abort();
    this.clear();
    this.devices?.mixer.dispose();
    void this.making.then(() => {
      this.devices?.stage.dispose();
      this.devices = undefined;
    });
  }

  private async make(game: string, match: Match, wanted: () => boolean): Promise<Showing | undefined> {
    const [module, { Stage, Mixer }] = await Promise.all([loadGame(game), loadDevices()]);
    if (!wanted() || this.lifetime.signal.aborted) return undefined;
    this.devices ??= { stage: new Stage(this.canvas, this.quality), mixer: new Mixer() };
    const { devices } = this;
    this.applyOptions();
    this.gameStyles?.replace(module.css);
    const view = new module.View({
      ...match,
      ...devices,
      hud: match.demo ? new Hud() : this.hud,
      arrival: this.arrival,
      options: () => this.viewOptions,
      freeCamera: (camera) => {
        this.freeCamera?.(camera);
        return this.freeCamera !== undefined;
      },
    });
    if (!match.demo) devices.mixer.prepare(view.sounds);
    await devices.stage.compile(view.passes);
    if (!wanted()) {
      this.discard(view);
      return undefined;
    }
    this.view = view;
    this.canvas.classList.add("showing");
    if (!match.demo && navigator.userActivation?.hasBeenActive) this.resumeSound();
    return { module, view };
  }

  private discard(view: GameView | undefined): void {
    view?.dispose();
    if (view) this.devices?.stage.release(view.passes);
    this.hud.clear();
  }

  private applyOptions(): void {
    const { masterVolume: master, gunfireVolume: gunfire, effectsVolume, footstepsVolume } = this.options.value;
    this.devices?.mixer.setVolumes({ master, gunfire, effect: effectsVolume, step: footstepsVolume });
    this.devices?.stage.setQuality(this.quality);
    this.viewOptions = this.currentViewOptions();
  }

  private currentViewOptions(): ViewOptions {
    const { nameTags, fieldOfView, palette } = this.options.value;
    const reducedMotion = reducesMotion(this.options.value, this.reducedMotion.matches);
    return { ...this.overlays.value, nameTags, fieldOfView, palette, reducedMotion };
  }
}
