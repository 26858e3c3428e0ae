/** One match of paintball on screen. */

import { Constant, Hud, Vitals } from "../../generated/paintball";
import { type Controls, type Frame, GameView, type ViewContext } from "../../sdk";
import { footsteps } from "../../sdk/audio";
import { damp, FollowCamera, type FollowRig, smoothstep } from "../../sdk/render";
import { FirstPersonCamera } from "../../sdk/shooter";
import type { Actor } from "./actors";
import { Cues } from "./cues";
import { Feedback } from "./feedback";
import { Figures } from "./figures";
import { Hands } from "./hands";
import { createDisplay } from "./hud/panels";
import { Overlays } from "./overlays";
import { Props } from "./props";
import { Reading } from "./reading";
import { sounds } from "./sounds";
import { World } from "./world";

const watchRig: FollowRig = { distance: 5, turnRate: 2.5, overview: [0, 26, 44] };
/** Behind the front page's words, the camera stands well back and hardly turns. */
const demoRig: FollowRig = { ...watchRig, distance: 9, turnRate: 0.35 };
const sightsMagnify = 1.7;

export class PaintballView extends GameView {
  readonly reading = new Reading(this.context.member);
  readonly world = new World(this.context);
  readonly figures = new Figures(this.world, this.reading);
  readonly eye = new FirstPersonCamera(this.world.camera);
  readonly hands = new Hands(this.world.camera, this.reading);
  readonly display = createDisplay(this.context, this.reading);
  readonly announce = this.context.announce;
  readonly passes = [this.world, this.hands];
  override readonly sounds = [...Object.values(sounds), ...Object.values(footsteps)];
  private readonly props = new Props(this.world, this.context.scenery);
  private readonly overlays = new Overlays(this.context.scenery, this.world.arena, this.figures);
  private readonly rig = this.context.demo ? demoRig : watchRig;
  private readonly follower = new FollowCamera(this.world.camera, this.world.sightlines, this.rig);
  private readonly feedback = new Feedback(this.world.sound, this.display);
  private readonly cues = new Cues(this);
  /** The menus ask for it between frames, when the core's records are no longer valid. */
  private mode = 0;

  constructor(context: ViewContext) {
    super(context);
    this.world.scene.add(this.figures, this.props, this.overlays);
  }

  draw(frame: Frame, controls: Readonly<Controls>, dt: number): void {
    const { context, reading, world, figures, hands } = this;
    const { poses } = frame;
    const options = context.options();
    reading.read(frame, options);
    world.begin(options, dt);
    world.moveSliders(poses);
    figures.follow(poses, dt);

    const body = reading.body < 0 ? undefined : figures.actor(frame.you);
    if (body) this.look(body, controls, dt);
    else this.follower.follow(frame, dt, options.reducedMotion);
    world.aimed();

    figures.draw(poses, options, context.stage.tier);
    if (context.input?.assisting) figures.offerTargets(poses, context.input);
    this.props.draw(poses, reading.hud(Hud.warpSeconds) === 0);
    this.overlays.draw(poses, reading.body, options);
    this.cues.play(frame.cues);
    this.feedback.follow(reading, body);
    hands.scene.visible = body !== undefined;
    if (body) hands.draw(body, this.eye.sighted, dt);
    this.display.update();
    if (reading.body >= 0 && reading.live) this.mode = reading.vitals(reading.you, Vitals.mode);
    world.finish(dt);
  }

  override lookScale(): number {
    return this.reading.down ? 0 : this.eye.lookScale;
  }

  override chosen(command: string): number {
    return command === "mode" ? this.mode : 0;
  }

  private look(body: Actor, controls: Readonly<Controls>, dt: number): void {
    const { eye, reading } = this;
    eye.height = Constant.EyeHeight;
    eye.magnification = sightsMagnify;
    eye.sighted = damp(eye.sighted, reading.hud(Hud.sights), 18, dt);
    eye.haste = smoothstep(reading.hud(Hud.speed), Constant.WalkSpeed, Constant.SprintSpeed);
    eye.follow(body, controls, this.context.options(), dt);
  }
}
