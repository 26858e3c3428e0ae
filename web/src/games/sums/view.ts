/** One match of sums on screen. It holds no rule: it draws the poses and plays the cues that the core gives it. */
import { Scene, Vector3, type Vector3Like } from "three";
import { Constant, Hud } from "../../generated/sums";
import {
  type Controls,
  type Frame,
  type GameView,
  localShelf,
  onChange,
  type Palette,
  type Records,
  type Tally,
  type ViewContext,
} from "../../sdk";
import { findKind, meanings, type Pass, release, type Tier } from "../../sdk/render";
import { Overhead } from "./camera";
import { Cues } from "./cues";
import { Desk } from "./desk";
import { Plates } from "./hud/plates";
import { RoundScreenState } from "./hud/round-screen";
import { drawGlyphs } from "./ink/glyphs";
import { Ink } from "./ink/ink";
import { Locker } from "./locker";
import { People } from "./people/people";
import type { Person } from "./people/person";
import { Badges } from "./signs/badges";
import { Chalk } from "./signs/chalk";
import { Confetti } from "./signs/confetti";
import { Problems } from "./signs/problems";
import { Shots } from "./signs/shots";
import { everySound, sounds } from "./sounds";
import { Town } from "./town/town";

/** Where a watcher looks. */
const plaza = new Vector3();

export class SumsView implements GameView {
  readonly locker = new Locker(localShelf);
  readonly desk: Desk;
  readonly roundScreen: RoundScreenState;
  private readonly world = new Scene();
  /** What is drawn flat over the world. */
  private readonly signs = new Scene();
  private readonly passes: readonly Pass[];
  private readonly camera = new Overhead();
  private readonly glyphs = drawGlyphs();
  private readonly chalk = new Chalk(this.glyphs);
  private readonly ink = new Ink(this.glyphs, 50 * Constant.maxPlayers);
  private readonly confetti = new Confetti(this.ink, this.camera);
  private readonly shots = new Shots(this.ink, this.camera);
  private readonly town: Town;
  private readonly people: People;
  private readonly badges: Badges;
  private readonly problems: Problems;
  private readonly plates: Plates;
  private readonly cues: Cues;
  private readonly palette = onChange((palette: Palette) => this.setPalette(palette));
  private own: Person | undefined;
  private target: Person | undefined;
  private charged = false;

  static async create(context: ViewContext): Promise<SumsView> {
    const view = new SumsView(context);
    context.mixer.prepare(everySound);
    await context.stage.compile(view.passes);
    return view;
  }

  private constructor(private readonly context: ViewContext) {
    const { camera, ink, confetti } = this;
    const [people, plates] = [new People(context), new Plates(context)];
    this.people = people;
    this.plates = plates;
    this.town = new Town(context.scenery);
    this.badges = new Badges(ink, camera, context);
    this.problems = new Problems(ink, camera, people.all, plates.cover.boxes);
    this.desk = new Desk(context, this.locker, () => plates.refuse());
    this.roundScreen = new RoundScreenState(context);
    this.cues = new Cues({ context, people, confetti, camera, plates });
    this.world.add(this.town, people, this.chalk);
    this.signs.add(this.badges.names, ink);
    this.passes = [
      { scene: this.world, camera, follow: (tier) => this.setTier(tier) },
      { scene: this.signs, camera: camera.flat, lettered: true },
    ];
  }

  draw(frame: Frame, controls: Readonly<Controls>, dt: number): void {
    const { context, camera, people, confetti, plates } = this;
    const { poses } = frame;
    const { reducedMotion, palette } = context.options();
    const hud = findKind(poses, Hud.kind);
    this.palette(palette);
    confetti.still = reducedMotion;
    this.chalk.seconds = reducedMotion ? 0.5 : this.chalk.seconds + dt;

    people.read(poses);
    this.aim(frame, hud, controls);
    const { own, target } = this;
    camera.fit(context.stage.width, context.stage.height);
    camera.follow(own?.feet ?? plaza, dt, reducedMotion);
    context.mixer.listen(camera.ears);
    this.cues.answer(frame, this.problems.crowded);
    people.show(camera, dt);

    const company = this.findCompany();
    this.drawGround(company);
    this.drawSigns(poses, frame.you, dt);
    plates.show(poses, own, hud);
    plates.showAnswer(this.desk.answer, target, this.advice(company));
    plates.minimap.show(poses, people.all, own, dt);
    this.roundScreen.follow(poses, own, hud, this.cues.undoneBy, dt);
    context.stage.render(this.passes);
  }

  pressed(action: string): void {
    const { phase } = this.roundScreen.state.value;
    if (action === "character" ? phase === "playing" : phase !== "playing" && phase !== "choosing") return;
    if (action === "ability" && !this.charged) this.context.mixer.play(sounds.refuse);
    this.desk.press(action);
  }

  lookScale(): number {
    return this.own?.out ? 0 : 1;
  }

  tally(): Tally {
    return { ...this.cues.counts };
  }

  chosen(): number {
    return 0;
  }

  dispose(): void {
    this.plates.cover.dispose();
    release(this.world);
    release(this.signs);
  }

  /** The core picks the target, and is handed back the aim that it asks for. */
  private aim({ poses, you }: Frame, hud: number, controls: Readonly<Controls>): void {
    const { people, context } = this;
    const own = people.find(you);
    const target = hud < 0 ? undefined : people.find(poses.get(hud, Hud.target));
    if (target && target !== this.target) context.mixer.play(sounds.lock);
    this.own = own;
    this.target = target;
    if (!own || hud < 0) return;
    this.charged = poses.get(hud, Hud.charge) >= 1;
    const aim = poses.get(hud, Hud.aim);
    own.wantedAim = target ? aim : Number.NaN;
    if (aim !== controls.pitch) context.input?.nudge(0, aim - controls.pitch);
    if (own.fell) this.desk.answer.clear();
  }

  /** Where to go to find someone, if nobody is in the picture. */
  private findCompany(): Vector3Like | undefined {
    const { own, camera } = this;
    const { minimap } = this.plates;
    if (!own || own.out) return undefined;
    let nearest: Vector3 | undefined;
    for (const { present, out, feet } of this.people.all) {
      if (!present || out || feet === own.feet) continue;
      if (camera.shows(feet, 0)) return undefined;
      if (!nearest || feet.distanceToSquared(own.feet) < nearest.distanceToSquared(own.feet)) nearest = feet;
    }
    return nearest ?? (minimap.hasCompany ? minimap.company : undefined);
  }

  private advice(company: Vector3Like | undefined): string {
    if (company) return "Follow the arrows to the others";
    return this.own?.stance === Constant.guarded ? "You are shielded for a moment" : "Get close and face someone";
  }

  private drawGround(company: Vector3Like | undefined): void {
    const { chalk, camera, own } = this;
    const { colliders, hitBoxes } = this.context.options();
    chalk.begin();
    this.town.show(camera, chalk, colliders);
    for (const person of this.people.all)
      if (person.present && person.stance === Constant.empowered)
        chalk.drawAbility(person, this.problems.crowded && person !== own);
    if (own && company) chalk.drawWay(own.feet, company);
    if (own && !own.out) chalk.drawAim(own, this.target);
    for (const person of this.people.all) {
      if (!person.present || person.out) continue;
      chalk.drawUnder(person, person === own);
      if (hitBoxes) chalk.drawHitBox(person);
    }
  }

  private drawSigns(poses: Records, you: number, dt: number): void {
    this.ink.begin();
    this.badges.show(this.people.all, this.own, this.target, this.problems.crowded);
    this.confetti.advanceLitter(dt);
    this.problems.show(this.own, this.target, dt);
    this.shots.show(poses, you, this.cues.bad);
    this.confetti.advanceNotes(dt);
  }

  private setTier(tier: Tier): void {
    this.town.follow(tier);
    this.confetti.plenty = tier.fine ? 1 : 0.5;
  }

  private setPalette(palette: Palette): void {
    const { cues } = this;
    cues.good = meanings[palette].good.getHex();
    cues.bad = meanings[palette].bad.getHex();
    this.plates.setColors(cues.good, cues.bad);
  }
}
