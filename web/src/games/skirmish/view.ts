/** One match of skirmish on screen. */

import { Constant, Hud, Player, Shot, Status, Tally as TallyPose, View } from "../../generated/skirmish";
import { type Controls, Counts, type Frame, type GameView, localShelf, type Tally, type ViewContext } from "../../sdk";
import { footsteps } from "../../sdk/audio";
import { meanings, type Pass, smoothstep } from "../../sdk/render";
import { Attention, Eye, Shoulder } from "../../sdk/shooter";
import { Cues } from "./cues";
import { Feedback } from "./feedback";
import { Figures } from "./figures";
import { guns, isScoped } from "./guns/guns";
import { Hands } from "./hands";
import { Display } from "./hud/display";
import { LastLook } from "./last-look";
import { Locker } from "./loadouts/locker";
import { Ordnance } from "./ordnance";
import { Overlays } from "./overlays";
import { Reading } from "./reading";
import { themes } from "./scenery/site";
import type { Soldier } from "./soldier";
import { sounds } from "./sounds";
import { World } from "./world";

const gunplay = { shot: Shot.kind, shooter: Shot.from, isFigure: (kind: number) => kind === Player.kind };
/** The roll of the view in a slide, in radians. */
const slideLean = 0.05;

export class SkirmishView implements GameView {
  readonly locker = new Locker(localShelf);
  private readonly reading: Reading;
  private readonly world: World;
  private readonly figures: Figures;
  private readonly ordnance: Ordnance;
  private readonly overlays: Overlays;
  private readonly eye: Eye;
  private readonly lastLook: LastLook;
  private readonly shoulder: Shoulder;
  private readonly attention = new Attention(gunplay);
  private readonly hands: Hands;
  private readonly display: Display;
  private readonly feedback: Feedback;
  private readonly cues: Cues;
  private readonly passes: readonly Pass[];
  private readonly counts = new Counts(TallyPose);
  private readonly aim = { yaw: 0, pitch: 0 };
  private down = false;

  static async create(context: ViewContext): Promise<SkirmishView> {
    const view = new SkirmishView(context);
    const reports = guns.flatMap((gun) => Object.values(gun.sounds));
    if (!context.exhibit) context.mixer.prepare([...Object.values(sounds), ...reports, ...Object.values(footsteps)]);
    await context.stage.compile(view.passes);
    return view;
  }

  private constructor(private readonly context: ViewContext) {
    const theme = themes[context.map];
    if (!theme) throw new Error(`this page cannot draw the map ${context.map}`);
    const reading = new Reading((player) => context.member(player));
    const world = new World(context, theme);
    this.reading = reading;
    this.world = world;
    this.figures = new Figures(world, reading);
    this.ordnance = new Ordnance(world, reading);
    this.overlays = new Overlays(context.scenery);
    this.eye = new Eye(world.camera);
    this.lastLook = new LastLook(world.camera, world.sightlines);
    this.shoulder = new Shoulder(world.camera, world.sightlines);
    this.hands = new Hands(world.camera, theme.weather, reading);
    this.display = new Display(context, reading, world);
    this.feedback = new Feedback(world.sound, this.display, reading);
    const { figures, eye, hands, display } = this;
    this.cues = new Cues({ world, reading, figures, eye, hands, display });
    world.scene.add(this.figures, this.ordnance, this.overlays);
    this.passes = [world, hands];
    context.input?.choose(this.locker.code);
    this.locker.state.watch(() => context.input?.choose(this.locker.code));
  }

  draw(frame: Frame, controls: Readonly<Controls>, dt: number): void {
    const { context, reading, world, figures, hands } = this;
    const { poses } = frame;
    const options = context.options();
    reading.read(frame);
    reading.meanings = meanings[options.palette];
    world.begin(options, dt);
    figures.follow(poses, dt);

    const body = reading.playing ? figures.soldier(frame.you) : undefined;
    this.down = body !== undefined && body.downFor > 0;
    if (!body) this.watch(frame, dt);
    else if (this.down) this.lastLook.follow(body, figures.soldier(reading.status(Status.killer)), options, dt);
    else this.look(body, controls, dt);
    world.aimed();

    world.smoke.draw(poses, world.camera.position, world.seconds);
    // Aim assist finds nothing for a player whom a flash has blinded.
    const input = reading.status(Status.blind) < 0.5 ? context.input : undefined;
    figures.draw(poses, options.nameTags, context.stage.tier, input);
    this.ordnance.draw(poses, input);
    this.overlays.draw(poses, reading.body, options);
    this.cues.play(frame.cues);
    this.feedback.follow(body, dt);
    hands.scene.visible =
      body !== undefined && !this.down && !isScoped(reading.hud(Hud.gun), reading.view(View.sights));
    if (body) hands.draw(body, dt, options.reducedMotion);
    this.display.update(poses, dt);
    this.counts.keep(poses);
    world.finish(dt);
    context.stage.render(this.passes);
  }

  pressed(action: string): void {
    const { input } = this.context;
    if (action === "loadouts") input?.openPage("loadouts");
    // Someone who toggles a crouch expects to get up by jumping.
    if (action === "jump") input?.drop("crouch");
    if (action === "swap" || action === "knife") input?.drop("sights");
  }

  lookScale(): number {
    return this.down ? 0 : this.eye.lookScale;
  }

  tally(): Tally {
    return this.counts.tally();
  }

  chosen(): number {
    return 0;
  }

  dispose(): void {
    this.world.dispose();
    this.hands.dispose();
    this.display.dispose();
  }

  private watch(frame: Frame, dt: number): void {
    const record = this.attention.choose(frame, dt);
    const subject = record < 0 ? undefined : this.figures.soldier(frame.poses.slot(record));
    this.shoulder.follow(subject, dt, this.context.options().reducedMotion);
  }

  /** The camera looks where the next round will go: along the controls, and the recoil on top. */
  private look(body: Soldier, controls: Readonly<Controls>, dt: number): void {
    const { eye, reading, aim } = this;
    aim.yaw = controls.yaw + reading.view(View.recoilYaw);
    aim.pitch = Math.min(Math.PI / 2, controls.pitch + reading.view(View.recoilPitch));
    eye.height = reading.view(View.eyeHeight);
    eye.sighted = 1;
    eye.magnification = reading.view(View.zoom);
    eye.haste = smoothstep(reading.view(View.speed), Constant.WalkSpeed * 1.1, Constant.SprintSpeed);
    eye.lean = body.slide * slideLean;
    eye.follow(body, aim, this.context.options(), dt);
  }
}
