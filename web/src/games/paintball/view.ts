/** One match of paintball on screen. */
import { footsteps } from "../../audio/footsteps";
import type { Controls, Frame, Records } from "../../core/types";
import { Hud, Status, Tally as TallyPose, Vitals } from "../../generated/paintball";
import { findKind } from "../../render/records";
import type { Pass } from "../../render/stage";
import type { GameView, Tally, ViewContext } from "../game";
import { Cues } from "./cues";
import { Eye } from "./eye";
import { Feedback } from "./feedback";
import { Figures } from "./figures";
import { Hands } from "./hands";
import { Display } from "./hud/display";
import { Overlays } from "./overlays";
import { Props } from "./props";
import { Reading } from "./reading";
import { sounds } from "./sounds";
import { Spectator } from "./spectator";
import { type Speaker, World } from "./world";

const silence: Speaker = { play: () => {}, playAt: () => {} };
const counted = Object.entries(TallyPose).filter(([name]) => name !== "kind");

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
  private readonly counts: Record<string, number> = {};
  private mode = 0;
  private down = false;

  static async create(context: ViewContext): Promise<PaintballView> {
    const view = new PaintballView(context);
    if (!context.exhibit) context.mixer.prepare([...Object.values(sounds), ...Object.values(footsteps)]);
    view.world.finish(context.stage.tier, 0);
    await context.stage.compile(view.passes);
    return view;
  }

  private constructor(private readonly context: ViewContext) {
    const { scenery, exhibit } = context;
    const reading = new Reading((player) => context.member(player));
    const world = new World(scenery, exhibit ? silence : context.mixer);
    this.reading = reading;
    this.world = world;
    this.figures = new Figures(world, reading);
    this.props = new Props(world, scenery);
    this.overlays = new Overlays(scenery, world.arena, this.figures);
    this.eye = new Eye(world.camera, reading);
    this.spectator = new Spectator(world.arena);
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
    world.begin(poses, dt);
    figures.follow(poses, dt);

    const body = reading.body < 0 ? undefined : figures.actor(frame.you);
    if (body) this.eye.follow(body, controls, dt, options.reducedMotion);
    else this.spectator.follow(world.camera, frame, dt, options.reducedMotion);
    world.camera.updateMatrixWorld();
    context.mixer.listen(world.camera);

    figures.draw(poses, world.camera, options.nameTags && !context.exhibit, context.stage.tier);
    this.props.draw(poses, reading.own(Hud.warpSeconds) === 0);
    this.overlays.draw(poses, reading.body, options);
    this.cues.play(frame.cues);
    this.feedback.follow(reading, body);
    hands.scene.visible = body !== undefined;
    if (body) hands.draw(body, this.eye.sighted, dt, options.reducedMotion);
    this.display.update(reading);
    this.remember(poses);
    world.finish(context.stage.tier, dt);
    context.stage.render(this.passes);
  }

  lookScale(): number {
    return this.down ? 0 : this.eye.lookScale;
  }

  tally(): Tally {
    return { ...this.counts };
  }

  chosen(command: string): number {
    return command === "mode" ? this.mode : 0;
  }

  dispose(): void {
    this.world.dispose();
    this.hands.dispose();
    this.display.dispose();
  }

  private remember(poses: Records): void {
    const { reading, counts } = this;
    const tally = findKind(poses, TallyPose.kind);
    if (tally >= 0) for (const count of counted) counts[count[0]] = poses.get(tally, count[1]);
    if (reading.status >= 0) counts.score = poses.get(reading.status, Status.score);
    if (reading.body >= 0) this.mode = reading.vitals(reading.you, Vitals.mode);
    this.down = reading.own(Hud.down) > 0;
  }
}
