/** One match of flags on screen. */

import {
  type Controls,
  type Frame,
  forMap,
  GameView,
  getLocalStorage,
  type ViewContext,
  type ViewOptions,
} from "../../sdk";
import { footsteps } from "../../sdk/audio";
import { Ambience } from "./audio/ambience";
import { Announcer, lines } from "./audio/announcer";
import { Music, notes } from "./audio/music";
import { everySound } from "./audio/sounds";
import { Banners } from "./banners";
import { Cameras } from "./cameras";
import { Cues } from "./cues";
import { Display } from "./hud/display";
import { Markers } from "./hud/markers";
import { Notifier } from "./notifier";
import { Overlays } from "./overlays";
import { Preferences, type SavedFields } from "./preferences";
import { Reading } from "./reading";
import { Figures } from "./runners/figures";
import type { Runner } from "./runners/runner";
import { SpeedLines } from "./speed-lines";
import { themes } from "./themes";
import { Armoury } from "./weapons/armoury";
import { Hands } from "./weapons/hands";
import { Missiles } from "./weapons/missiles";
import { World } from "./world";

const chimes = Object.values(lines).map(({ chime }) => chime);

export class FlagsView extends GameView {
  readonly preferences = new Preferences(getLocalStorage);
  readonly reading = new Reading(this.context.member);
  readonly world = new World(this.context, forMap(themes, this.context.map), this.reading);
  readonly cameras = new Cameras(this.world, this.reading);
  readonly hands = new Hands(this.world.camera, this.world.theme.weather, this.reading);
  readonly display = new Display(this.context, this.reading, this.preferences);
  readonly announcer = new Announcer(
    this.context.mixer,
    this.context.demo ? undefined : globalThis.speechSynthesis,
    (words, detail) => this.display.banner(words, detail),
  );
  readonly passes = [this.world, this.hands];
  override readonly sounds = [...everySound, ...chimes, ...notes, ...Object.values(footsteps)];
  private readonly armoury = new Armoury(this.world);
  private readonly figures = new Figures(this.context, this.world, this.reading, this.armoury);
  private readonly banners = new Banners(this.world, this.reading);
  private readonly missiles = new Missiles(this.world, this.reading);
  private readonly markers = new Markers(this.world.camera, this.reading);
  private readonly overlays = new Overlays(this.context.scenery);
  private readonly speedLines = new SpeedLines();
  private readonly cues = new Cues(this);
  private readonly notifier = new Notifier(this);
  private readonly ambience = new Ambience(this.world.sound, this.reading);
  private readonly music = new Music(this.world.sound);

  constructor(context: ViewContext) {
    super(context);
    this.world.scene.add(this.armoury, this.figures, this.banners, this.missiles, this.markers, this.overlays);
    this.hands.scene.add(this.speedLines);
    if (context.demo) return;
    this.applyPreferences(this.preferences.state.value);
    this.preferences.state.watch((saved) => this.applyPreferences(saved));
  }

  draw(frame: Frame, controls: Readonly<Controls>, dt: number): void {
    const { context, reading, world, hands } = this;
    const options = context.options();
    reading.read(frame, options);
    world.begin(options, dt);
    for (let player = 0; player < reading.runners.length; player++) reading.runner(player)?.follow(frame.poses, dt);

    const inside = this.placeCamera(frame, controls, options, dt);
    const rush = inside ? this.cameras.rush : 0;
    world.scenery.draw(frame, dt);
    this.armoury.draw(frame.poses);
    this.figures.draw(inside, dt);
    this.banners.draw(inside);
    hands.scene.visible = inside !== undefined;
    if (inside) hands.draw(inside, dt);
    this.speedLines.draw(reading.reducedMotion ? 0 : rush, hands.camera.aspect, dt);
    this.missiles.draw(frame.poses);
    this.overlays.draw(reading, options);
    this.cues.play(frame.cues);
    if (!context.demo) this.inform(frame, rush, dt);
    world.finish(dt);
  }

  override pressed(action: string): void {
    if (action === "mute") this.preferences.save({ muted: !this.preferences.state.value.muted });
  }

  override lookScale(): number {
    return this.reading.down ? 0 : 1;
  }

  override dispose(): void {
    if (!this.context.demo) this.context.mixer.setMuted(false);
    this.announcer.hush();
  }

  private applyPreferences({ character, muted }: SavedFields): void {
    this.context.input?.choose(character);
    this.context.mixer.setMuted(muted);
    if (muted) this.announcer.hush();
  }

  /** Places the camera, and returns the runner seen in first person, if any. */
  private placeCamera(
    frame: Frame,
    controls: Readonly<Controls>,
    options: ViewOptions,
    dt: number,
  ): Runner | undefined {
    const { cameras, world } = this;
    const { own } = this.reading;
    if (!own) cameras.follower.follow(frame, dt, options.reducedMotion);
    else if (own.down) cameras.followFallen(own, options, dt);
    else cameras.look(own, controls, options, dt);
    const steered = world.scenery.steer?.(frame, controls, dt);
    world.aimed();
    return steered || own?.down ? undefined : own;
  }

  private inform(frame: Frame, rush: number, dt: number): void {
    this.markers.draw(frame.poses);
    this.world.effects.labels.declutter(this.world.camera, this.markers.layout);
    this.notifier.play(frame.cues);
    this.display.update();
    this.display.face.update(dt);
    this.ambience.advance(rush > 0.8 && !this.world.theme.airless, dt);
    this.music.advance(dt);
  }
}
