/** One match of skirmish on screen. */

import { Constant, Hud, Status, View } from "../../generated/skirmish";
import { type Controls, type Frame, forMap, GameView, getLocalStorage, type ViewContext } from "../../sdk";
import { footsteps, type Sound } from "../../sdk/audio";
import { FollowCamera, type FollowRig, smoothstep } from "../../sdk/render";
import { FirstPersonCamera } from "../../sdk/shooter";
import { Cues } from "./cues";
import { DeathCamera } from "./death-camera";
import { Feedback } from "./feedback";
import { Figures } from "./figures";
import { guns, isScoped } from "./guns/guns";
import { Hands } from "./hands";
import { Display } from "./hud/display";
import { LoadoutStore } from "./loadouts/store";
import { Ordnance } from "./ordnance";
import { Overlays } from "./overlays";
import { Reading } from "./reading";
import { themes } from "./scenery/site";
import type { Soldier } from "./soldier";
import { sounds } from "./sounds";
import { World } from "./world";

const watchRig: FollowRig = { distance: 3.6, turnRate: 4, overview: [16, 20, 22] };
/** The roll of the view in a slide, in radians. */
const slideLean = 0.05;

export class SkirmishView extends GameView {
  readonly loadouts = new LoadoutStore(getLocalStorage);
  readonly reading = new Reading(this.context);
  readonly world = new World(this.context, forMap(themes, this.context.map));
  readonly figures = new Figures(this.world, this.reading);
  readonly eye = new FirstPersonCamera(this.world.camera);
  readonly hands = new Hands(this.world.camera, this.world.theme.weather, this.reading);
  readonly display = new Display(this.context, this.reading, this.world);
  readonly passes = [this.world, this.hands];
  override readonly sounds = [sounds, footsteps, ...guns.map((gun) => gun.sounds)].flatMap<Sound>(Object.values);
  private readonly ordnance = new Ordnance(this.world, this.reading);
  private readonly overlays = new Overlays(this.context.scenery);
  private readonly deathCamera = new DeathCamera(this.world.camera, this.world.sightlines);
  private readonly follower = new FollowCamera(this.world.camera, this.world.sightlines, watchRig);
  private readonly feedback = new Feedback(this.world.sound, this.display, this.reading);
  private readonly cues = new Cues(this);
  private readonly aim = { yaw: 0, pitch: 0 };
  private down = false;

  constructor(context: ViewContext) {
    super(context);
    this.world.scene.add(this.figures, this.ordnance, this.overlays);
    context.input?.choose(this.loadouts.code);
    this.loadouts.state.watch(() => context.input?.choose(this.loadouts.code));
  }

  draw(frame: Frame, controls: Readonly<Controls>, dt: number): void {
    const { context, reading, world, figures, hands } = this;
    const { poses } = frame;
    const options = context.options();
    reading.read(frame, options);
    world.begin(options, dt);
    figures.follow(poses, dt);

    const body = reading.playing ? figures.soldier(frame.you) : undefined;
    this.down = body !== undefined && body.downFor > 0;
    if (!body) this.follower.follow(frame, dt, options.reducedMotion);
    else if (this.down) this.deathCamera.follow(body, figures.soldier(reading.status(Status.killer)), options, dt);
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
    if (body) hands.draw(body, dt);
    this.display.update();
    this.display.minimap.update(poses, dt);
    world.finish(dt);
  }

  override pressed(action: string): void {
    if (action === "loadouts") this.context.input?.openPage("loadouts");
  }

  override lookScale(): number {
    return this.down ? 0 : this.eye.lookScale;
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
