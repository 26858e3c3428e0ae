import type { Mixer } from "../audio/mixer";
import type { GameModule, GameView, ViewContext, ViewOptions } from "../games/game";
import { findGame } from "../games/list";
import { Failure } from "../net/failure";
import type { Stage } from "../render/stage";
import type { Options, QualityChoice } from "../store/options";
import { Store } from "../store/store";

/** What the owner of a match tells its view. */
export type Match = Omit<ViewContext, "stage" | "mixer" | "hud" | "options">;

export interface Showing {
  module: GameModule;
  view: GameView;
}

/** Starts or reuses the download of a game's drawing code. */
export async function loadGame(name: string): Promise<GameModule> {
  const game = findGame(name);
  if (!game) throw new Failure("version", `This page has no game called ${name}.`);
  try {
    return (await game.load()).default;
  } catch (error) {
    throw Failure.from(error, "download");
  }
}

/** The canvas, the HUD's element and the sound of one mount. It shows one view at a time. */
export class Screen {
  readonly canvas = document.createElement("canvas");
  readonly hud = document.createElement("div");
  readonly gameStyle = new CSSStyleSheet();
  readonly overlays = new Store({ hitBoxes: false, colliders: false });
  /** The view that is ready to draw. */
  view: GameView | undefined;

  private devices: { stage: Stage; mixer: Mixer } | undefined;
  private viewOptions: ViewOptions;
  /** Views are made one after another, since they share the stage. */
  private making: Promise<unknown> = Promise.resolve();
  private turn = 0;
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /** `quality` overrides the option until the player changes that. */
  constructor(
    private readonly options: Store<Options>,
    public quality: QualityChoice,
  ) {
    this.hud.className = "layer hud";
    this.viewOptions = this.currentViewOptions();
    this.overlays.watch(() => this.applyOptions());
    options.watch(() => this.applyOptions());
  }

  get drawCalls(): number {
    return this.devices?.stage.drawCalls ?? 0;
  }

  setQuality(quality: QualityChoice): void {
    this.quality = quality;
    this.options.update({ quality });
  }

  /** Call it on a click or a key press. */
  resumeSound(): void {
    this.devices?.mixer.resume();
  }

  /** Replaces the view. It gives nothing if another call has overtaken it. */
  show(game: string, match: Match): Promise<Showing | undefined> {
    this.clear();
    const turn = this.turn;
    const made = this.making.then(() => this.make(game, match, () => turn === this.turn));
    this.making = made.catch(() => undefined);
    return made;
  }

  clear(): void {
    this.turn++;
    this.view?.dispose();
    this.view = undefined;
    this.hud.replaceChildren();
    this.canvas.classList.remove("showing");
  }

  dispose(): void {
    this.clear();
    void this.making.then(() => {
      this.devices?.stage.dispose();
      this.devices?.mixer.dispose();
    });
  }

  private async make(game: string, match: Match, wanted: () => boolean): Promise<Showing | undefined> {
    const [module, devices] = await Promise.all([loadGame(game), this.openDevices()]);
    if (!wanted()) return undefined;
    this.gameStyle.replaceSync(module.css);
    const view = await module.createView({ ...match, ...devices, hud: this.hud, options: () => this.viewOptions });
    if (!wanted()) {
      view.dispose();
      this.hud.replaceChildren();
      return undefined;
    }
    this.view = view;
    this.canvas.classList.add("showing");
    if (!match.exhibit && navigator.userActivation?.hasBeenActive) this.resumeSound();
    return { module, view };
  }

  private async openDevices(): Promise<{ stage: Stage; mixer: Mixer }> {
    const { Stage, Mixer } = await import("./devices").catch((error) => {
      throw Failure.from(error, "download");
    });
    this.devices ??= { stage: new Stage(this.canvas, this.quality), mixer: new Mixer() };
    this.applyOptions();
    return this.devices;
  }

  private applyOptions(): void {
    const { masterVolume, gunfireVolume } = this.options.value;
    this.devices?.mixer.setVolumes({ master: masterVolume, gunfire: gunfireVolume });
    this.devices?.stage.setQuality(this.quality);
    this.viewOptions = this.currentViewOptions();
  }

  private currentViewOptions(): ViewOptions {
    return { ...this.overlays.value, nameTags: this.options.value.nameTags, reducedMotion: this.reducedMotion.matches };
  }
}
