/** One match of flags on screen. */

import {
  type Controls,
  type Frame,
  type GameView,
  localShelf,
  type Tally,
  type ViewContext,
  type ViewOptions,
} from "../../sdk";
import { footsteps } from "../../sdk/audio";
import { meanings, type Pass } from "../../sdk/render";
import { Ambience } from "./audio/ambience";
import { Announcer, lines } from "./audio/announcer";
import { Music, notes } from "./audio/music";
import { everySound } from "./audio/sounds";
import { Banners } from "./banners";
import { Cameras } from "./cameras";
import { Cues } from "./cues";
import { Deeds } from "./deeds";
import { Display } from "./hud/display";
import { Markers } from "./hud/markers";
import { type Kept, Locker } from "./locker";
import { Notifier } from "./notifier";
import { Overlays } from "./overlays";
import { Reading } from "./reading";
import { Figures } from "./runners/figures";
import type { Runner } from "./runners/runner";
import { settings } from "./settings";
import { SpeedLines } from "./speed-lines";
import { Armoury } from "./weapons/armoury";
import { Hands } from "./weapons/hands";
import { Missiles } from "./weapons/missiles";
import { World } from "./world";

export class FlagsView implements GameView {
  readonly locker = new Locker(localShelf);
  private readonly reading: Reading;
  private readonly world: World;
  private readonly cameras: Cameras;
  private readonly armoury: Armoury;
  private readonly figures: Figures;
  private readonly banners: Banners;
  private readonly missiles: Missiles;
  private readonly markers: Markers;
  private readonly overlays: Overlays;
  private readonly hands: Hands;
  private readonly speedLines = new SpeedLines();
  private readonly display: Display;
  private readonly announcer: Announcer;
  private readonly cues: Cues;
  private readonly notifier: Notifier;
  private readonly ambience: Ambience;
  private readonly music: Music;
  private readonly deeds: Deeds;
  private readonly passes: readonly Pass[];

  static async create(context: ViewContext): Promise<FlagsView> {
    const view = new FlagsView(context);
    const chimes = Object.values(lines).map(({ chime }) => chime);
    if (!context.exhibit) context.mixer.prepare([...everySound, ...chimes, ...notes, ...Object.values(footsteps)]);
    await context.stage.compile(view.passes);
    return view;
  }

  private constructor(private readonly context: ViewContext) {
    const setting = settings[context.map];
    if (!setting) throw new Error(`this page cannot draw the map ${context.map}`);
    const reading = new Reading((player) => context.member(player));
    const world = new World(context, setting, reading);
    this.reading = reading;
    this.world = world;
    this.cameras = new Cameras(world, reading);
    this.armoury = new Armoury(world);
    this.figures = new Figures(context, world, reading, this.armoury);
    this.banners = new Banners(world, reading);
    this.missiles = new Missiles(world, reading);
    this.markers = new Markers(world.camera, reading);
    this.overlays = new Overlays(context.scenery);
    this.hands = new Hands(world.camera, setting.weather, reading);
    this.display = new Display(context, reading, this.locker);
    const speech = context.exhibit ? undefined : globalThis.speechSynthesis;
    this.announcer = new Announcer(context.mixer, speech, (words, detail) => this.display.banner(words, detail));
    this.cues = new Cues(world, reading, this.cameras, this.hands);
    this.notifier = new Notifier(world, reading, this.display, this.announcer, this.locker);
    this.ambience = new Ambience(world.sound, reading);
    this.music = new Music(world.sound);
    this.deeds = new Deeds(reading);
    world.scene.add(this.armoury, this.figures, this.banners, this.missiles, this.markers, this.overlays);
    this.hands.scene.add(this.speedLines);
    this.passes = [world, this.hands];
    if (context.exhibit) return;
    this.obey(this.locker.state.value);
    this.locker.state.watch((kept) => this.obey(kept));
  }

  draw(frame: Frame, controls: Readonly<Controls>, dt: number): void {
    const { context, reading, world, hands } = this;
    const options = context.options();
    reading.read(frame);
    reading.meanings = meanings[options.palette];
    reading.calm = options.reducedMotion;
    world.begin(options, dt);
    for (const runner of reading.runners) if (runner.present) runner.follow(frame.poses, dt);

    const inside = this.placeCamera(frame, controls, options, dt);
    const rush = inside ? this.cameras.rush : 0;
    world.scenery.draw(frame, dt);
    this.armoury.draw(frame.poses);
    this.figures.draw(inside, dt);
    this.banners.draw(inside);
    hands.scene.visible = inside !== undefined;
    if (inside) hands.draw(inside, dt);
    this.speedLines.draw(reading.calm ? 0 : rush, hands.camera.aspect, dt);
    this.missiles.draw(frame.poses);
    this.overlays.draw(reading, options);
    this.cues.play(frame.cues);
    if (!context.exhibit) this.inform(frame, rush, dt);
    world.finish(dt);
    context.stage.render(this.passes);
  }

  pressed(action: string): void {
    if (action === "mute") this.locker.keep({ muted: !this.locker.state.value.muted });
    // Someone who toggles a crouch expects to get up by jumping.
    if (action === "jump") this.context.input?.drop("crouch");
  }

  lookScale(): number {
    return this.reading.own?.down ? 0 : 1;
  }

  tally(): Tally {
    return this.deeds.tally();
  }

  chosen(): number {
    return 0;
  }

  dispose(): void {
    if (!this.context.exhibit) this.context.mixer.setMuted(false);
    this.announcer.hush();
    this.world.dispose();
    this.hands.dispose();
    this.display.dispose();
  }

  private obey({ character, muted }: Kept): void {
    this.context.input?.choose(character);
    this.context.mixer.setMuted(muted);
    if (muted) this.announcer.hush();
  }

  /** Gives the runner whose eyes the camera is, if it is anyone's. */
  private placeCamera(
    frame: Frame,
    controls: Readonly<Controls>,
    options: ViewOptions,
    dt: number,
  ): Runner | undefined {
    const { cameras, world } = this;
    const { own } = this.reading;
    if (!own) cameras.watch(options, dt);
    else if (own.down) cameras.mourn(own, options, dt);
    else cameras.look(own, controls, options, dt);
    const steered = world.scenery.steer?.(frame, controls, dt);
    world.aimed();
    return steered || own?.down ? undefined : own;
  }

  private inform(frame: Frame, rush: number, dt: number): void {
    this.markers.draw();
    this.notifier.tell(frame.cues);
    this.display.update(dt);
    this.ambience.advance(rush > 0.8 && !this.world.setting.airless, dt);
    this.music.advance(dt);
    this.deeds.count(frame, dt);
  }
}
