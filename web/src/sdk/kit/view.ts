/** The default view: a kit game's map, players and things, from above or through the player's eyes. */
import { Color, Object3D, type Scene, Vector3 } from "three";
import { footsteps, ownFootstep } from "../audio/footsteps";
import { effect, tune } from "../audio/recipes";
import type { Sound } from "../audio/synth";
import type { Controls, Frame, Records } from "../frame";
import { GameView, type ViewContext } from "../game";
import { white } from "../render/batch";
import type { Effects } from "../render/effects/effects";
import { Glow } from "../render/effects/glows";
import { FrameReader } from "../render/frame-reader";
import { findKind, readPoint } from "../render/records";
import type { Pass } from "../render/stage";
import { Subject } from "../render/subject";
import { FirstPersonCamera } from "../shooter/first-person-camera";
import { Field } from "./field";
import { decodeNews } from "./news";
import { OverheadCamera } from "./overhead-camera";
import { Panels } from "./panels";
import { Shapes, Sighted } from "./shapes";
import { type KitModule, type Look, Shape } from "./sheet";

export type { Sighted };

const plain: Look = { shape: Shape.figure, color: 0, size: 0, glow: false, label: "", hint: "" };
const sounds = {
  news: effect(...tune("triangle", 0.25, 0.08, 0.35, 3, 7, 10)),
  burst: { ...effect({ wave: "sine", hertz: 520, to: 1250, gain: 0.35, length: 0.14 }), vary: 0.12 },
};
const sparks = { count: 14, speed: 5, size: 0.14, life: 0.6 };
const eyeHeight = 1.6;
/** A watcher's picture slides to anybody within so many metres, who is in it or nearly. */
const cutBeyond = 20;

/**
 * To draw more, extend it: add to `scene` in the constructor, and override `drawShape` or `announce`. For what is
 * drawn afresh in each frame, override `draw` and call this one's.
 */
export class KitView extends GameView {
  readonly passes: readonly Pass[];
  override readonly sounds: readonly Sound[] = [...Object.values(sounds), ...Object.values(footsteps)];
  protected readonly scene: Scene;
  protected readonly effects: Effects;
  private readonly field: Field;
  private readonly shapes: Shapes;
  private readonly panels: Panels;
  private readonly overhead: OverheadCamera;
  private readonly eye: FirstPersonCamera;
  private readonly reader = new FrameReader(this.context.member);
  private readonly subject = new Subject(cutBeyond);
  private readonly bySlot = new Map<number, Sighted>();
  private readonly sighted: Sighted[] = [];
  private readonly point = new Vector3();
  private readonly tint = new Color();
  /** The record of this frame's Status, or -1. */
  private status = -1;
  private readonly teamScore = (team: number) => this.reader.get(this.status, this.game.Status.team0 + team);

  constructor(
    context: ViewContext,
    private readonly game: KitModule,
  ) {
    super(context);
    const { Kit } = game;
    const map = Kit.maps.find(({ name }) => name === context.map);
    if (!map) throw new Error(`this page cannot draw the map ${context.map}`);
    this.field = new Field(context, map);
    this.passes = [this.field];
    this.scene = this.field.scene;
    this.effects = this.field.effects;
    this.shapes = new Shapes(this.field, Kit.players + Kit.things);
    this.scene.add(this.shapes);
    this.panels = new Panels(context, Kit);
    this.overhead = new OverheadCamera(this.field.camera, map);
    this.eye = new FirstPersonCamera(this.field.camera);
    this.eye.height = eyeHeight;
  }

  draw(frame: Frame, controls: Readonly<Controls>, dt: number): void {
    const { context, field, reader, panels, game } = this;
    const options = context.options();
    reader.read(frame, options);
    field.begin(options, dt);
    this.follow(frame.poses, dt);

    const own = reader.body < 0 ? undefined : this.bySlot.get(frame.you);
    const throughEyes = game.Kit.firstPerson && own !== undefined;
    if (throughEyes) {
      field.camera.near = 0.1;
      this.eye.follow(own, controls, options, dt);
    } else if (!own && this.subject.read(frame, dt)) {
      this.overhead.follow(this.subject.feet, this.subject.step);
    } else {
      this.overhead.follow(own?.feet ?? this.middleOfPlay(), dt);
    }
    field.aimed();
    if (!throughEyes) context.mixer.listen(this.overhead.ears);

    this.shapes.begin();
    for (const it of this.sighted) {
      if (it !== own || !throughEyes) this.show(it, it === own, dt);
    }
    const step = own && ownFootstep(own.gait);
    if (step) field.sound.play(step);
    this.play(frame.cues);
    this.status = findKind(frame.poses, game.Status.kind);
    panels.showClock(reader.get(this.status, game.Status.seconds));
    panels.showScores(this.teamScore);
    panels.showOwn(own?.look.hint ?? "", own?.meter ?? 0);
    context.hud.setMode(own ? "playing" : "waiting");
    field.finish(dt);
  }

  /** Draws one player or thing for this frame. Its shadow, name and meter are drawn apart. */
  protected drawShape(it: Sighted, _dt: number): void {
    this.shapes.draw(it, this.reader.reducedMotion);
  }

  /** Shows what the rules have announced, about a player or about nobody. */
  protected announce(text: string, player: Sighted | undefined): void {
    this.panels.news.say(player ? `${this.reader.name(player.slot)} ${text}` : text);
    this.field.sound.play(sounds.news);
    if (player) this.effects.flash(Glow.ring, this.point.copy(player.feet).setY(player.feet.y + 1), white, 5, 0.5);
  }

  private follow(poses: Records, dt: number): void {
    const { Player, Thing, Kit } = this.game;
    this.sighted.length = 0;
    for (let i = 0; i < poses.count; i++) {
      const isPlayer = poses.kind(i) === Player.kind;
      if (!isPlayer && poses.kind(i) !== Thing.kind) continue;
      const slot = poses.slot(i);
      const layout = isPlayer ? Player : Thing;
      const it = this.bySlot.get(slot) ?? new Sighted(slot, isPlayer);
      this.bySlot.set(slot, it);
      this.sighted.push(it);
      it.lookIndex = poses.get(i, layout.look);
      it.look = Kit.looks[it.lookIndex] ?? plain;
      it.meter = poses.get(i, layout.meter);
      if (it.look.color) it.color.setHex(it.look.color);
      else it.color.copy(isPlayer ? this.reader.color(slot) : white);
      readPoint(poses, i, it.feet);
      it.advance(poses.generation(i), poses.get(i, layout.yaw), isPlayer && poses.get(i, Player.airborne) > 0, dt);
    }
  }

  /** Where the players are, on average. */
  private middleOfPlay(): Vector3 {
    let players = 0;
    this.point.setScalar(0);
    for (const { isPlayer, feet } of this.sighted) if (isPlayer) this.point.lerp(feet, 1 / ++players);
    return this.point;
  }

  private show(it: Sighted, own: boolean, dt: number): void {
    const { context, field, point } = this;
    this.drawShape(it, dt);
    this.shapes.shadow(it);
    if (own) this.shapes.mark(it);
    else if (it.isPlayer && it.gait.stepped) field.sound.playAt(footsteps.light, it.feet);

    const named = it.isPlayer && !own && context.options().nameTags && !context.demo;
    const { labels } = this.effects;
    // Words keep one size on the screen, whichever camera sees them.
    const size = it.feet.distanceTo(field.camera.position) * field.camera.fov * 0.0006;
    let lift = 0.3 * size;
    point.copy(it.feet).y += it.height;
    if (it.meter > 0 && it.meter < 1 && !own) {
      labels.bar(it.meter, point, 2 * size, 0.3 * size);
      lift += 0.15 * size;
    }
    if (named) labels.text(this.reader.name(it.slot), point, lift, size);
    if (it.look.label) labels.text(it.look.label, point, named ? lift + size : lift, 1.4 * size);
  }

  private play(cues: Records): void {
    const { News, Burst } = this.game;
    for (let i = 0; i < cues.count; i++) {
      if (cues.kind(i) === News.kind) {
        const columns = Array.from({ length: News.text14 - News.text0 + 1 }, (_, n) => cues.get(i, News.text0 + n));
        this.announce(decodeNews(columns), this.bySlot.get(cues.get(i, News.player)));
      } else if (cues.kind(i) === Burst.kind) {
        readPoint(cues, i, this.point).y += 0.6;
        this.effects.burst(this.point, Object3D.DEFAULT_UP, this.tint.setHex(cues.get(i, Burst.color)), sparks);
        this.field.sound.playAt(sounds.burst, this.point);
      }
    }
  }
}
