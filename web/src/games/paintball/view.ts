/** One match of paintball on screen. */

import { Constant, Hud, Shot, Status, Tally as TallyPose, Vitals } from "../../generated/paintball";
import {
  type Controls,
  Counts,
  type Frame,
  type GameView,
  type Records,
  type Tally,
  type ViewContext,
} from "../../sdk";
import { footsteps } from "../../sdk/audio";
import { damp, type Pass, smoothstep } from "../../sdk/render";
import { Eye, Spectator } from "../../sdk/shooter";
import type { Actor } from "./actors";
import { Cues } from "./cues";
import { Feedback } from "./feedback";
import { Figures, isFigure } from "./figures";
import { Hands } from "./hands";
import { Display } from "./hud/display";
import { Overlays } from "./overlays";
import { Props } from "./props";
import { Reading } from "./reading";
import { sounds } from "./sounds";
import { World } from "./world";

const sightsMagnify = 1.7;

export class PaintballView implements GameView {
  private readonly reading: Reading;
  private readonly world: World;
  private readonly figures: Figures;
  private readonly props: Props;
  private readonly overlays: Overlays;
  private readonly eye: Eye;
  private readonly spectator: Spectator;
  private readonly hands: Hands;
  private readonly display: Display;
  private readonly feedback: Feedback;
  private readonly cues: Cues;
  private readonly passes: readonly Pass[];
  // The menus ask for these between frames, when the core's records are no longer valid.
  private readonly counts = new Counts(TallyPose);
  private score = 0;
  private mode = 0;
  private down = false;

  static async create(context: ViewContext): Promise<PaintballView> {
    const view = new PaintballView(context);
    if (!context.exhibit) context.mixer.prepare([...Object.values(sounds), ...Object.values(footsteps)]);
    await context.stage.compile(view.passes);
    return view;
  }

  private constructor(private readonly context: ViewContext) {
    const { scenery, exhibit } = context;
    const reading = new Reading((player) => context.member(player));
    const world = new World(context);
    this.reading = reading;
    this.world = world;
    this.figures = new Figures(world, reading);
    this.props = new Props(world, scenery);
    this.overlays = new Overlays(scenery, world.arena, this.figures);
    this.eye = new Eye(world.camera);
    const cover = world.arena.standing.filter(({ role }) => role !== "wall");
    this.spectator = new Spectator(Constant.ArenaHalf, cover, { shot: Shot.kind, shooter: Shot.from, isFigure });
    this.hands = new Hands(world.camera, reading);
    this.display = new Display(exhibit ? undefined : context.hud);
    this.feedback = new Feedback(world.sound, this.display);
    const { figures, eye, hands, display } = this;
    this.cues = new Cues({ world, reading, figures, eye, hands, display, announce: (text) => context.announce(text) });
    world.scene.add(this.figures, this.props, this.overlays);
    this.passes = [world, hands];
  }

  draw(frame: Frame, controls: Readonly<Controls>, dt: number): void {
    const { context, reading, world, figures, hands } = this;
    const { poses } = frame;
    const options = context.options();
    reading.read(frame);
    world.begin(options, dt);
    world.moveSliders(poses);
    figures.follow(poses, dt);

    const body = reading.body < 0 ? undefined : figures.actor(frame.you);
    if (body) this.look(body, controls, dt);
    else this.spectator.follow(world.camera, frame, dt, options.reducedMotion);
    world.aimed();

    figures.draw(poses, options, context.stage.tier);
    if (context.input?.assisting) figures.offerTargets(poses, context.input);
    this.props.draw(poses, reading.own(Hud.warpSeconds) === 0);
    this.overlays.draw(poses, reading.body, options);
    this.cues.play(frame.cues);
    this.feedback.follow(reading, body);
    hands.scene.visible = body !== undefined;
    if (body) hands.draw(body, this.eye.sighted, dt, options.reducedMotion);
    this.display.update(reading, options.palette);
    this.remember(poses);
    world.effects.advance(dt);
    context.stage.render(this.passes);
  }

  lookScale(): number {
    return this.down ? 0 : this.eye.lookScale;
  }

  tally(): Tally {
    return { ...this.counts.tally(), score: this.score };
  }

  chosen(command: string): number {
    return command === "mode" ? this.mode : 0;
  }

  dispose(): void {
    this.world.dispose();
    this.hands.dispose();
    this.display.dispose();
  }

  private look(body: Actor, controls: Readonly<Controls>, dt: number): void {
    const { eye, reading } = this;
    eye.height = Constant.EyeHeight;
    eye.magnification = sightsMagnify;
    eye.sighted = damp(eye.sighted, reading.own(Hud.sights), 18, dt);
    eye.haste = smoothstep(reading.own(Hud.speed), Constant.WalkSpeed, Constant.SprintSpeed);
    eye.follow(body, controls, this.context.options(), dt);
  }

  private remember(poses: Records): void {
    const { reading } = this;
    this.counts.keep(poses);
    this.score = reading.get(reading.status, Status.score, this.score);
    if (reading.body >= 0) this.mode = reading.vitals(reading.you, Vitals.mode);
    this.down = reading.own(Hud.down) > 0;
  }
}
