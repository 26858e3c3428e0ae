/** One match of sums on screen. It holds no rule: it draws the poses and plays the cues that the core gives it. */
import { Scene, Vector3, type Vector3Like } from "three";
import { Constant, Hud } from "../../generated/sums";
import {
  type Controls,
  type Frame,
  GameView,
  getLocalStorage,
  onChange,
  type Palette,
  type Records,
  type ViewContext,
} from "../../sdk";
import { type Pass, signalColors, type Tier } from "../../sdk/render";
import { AnswerInput } from "./answer-input";
import { OverheadCamera } from "./camera";
import { Cues } from "./cues";
import { addPlates } from "./hud/plates";
import { RoundScreenState } from "./hud/round-screen";
import { drawGlyphs } from "./ink/glyphs";
import { Ink } from "./ink/ink";
import { People } from "./people/people";
import type { Person } from "./people/person";
import { Preferences } from "./preferences";
import { Reading } from "./reading";
import { Badges } from "./signs/badges";
import { Confetti } from "./signs/confetti";
import { GroundMarkings } from "./signs/ground-markings";
import { Problems } from "./signs/problems";
import { Shots } from "./signs/shots";
import { everySound, sounds } from "./sounds";
import { Town } from "./town/town";

/** Where a watcher looks. */
const plaza = new Vector3();

export class SumsView extends GameView {
  readonly preferences = new Preferences(getLocalStorage);
  readonly answerInput = new AnswerInput(this.context, this.preferences, () => this.plates.refuse());
  readonly roundScreen = new RoundScreenState(this.context);
  readonly passes: readonly Pass[];
  override readonly sounds = everySound;
  private readonly reading = new Reading(this.context.member);
  private readonly camera = new OverheadCamera();
  private readonly glyphs = drawGlyphs();
  private readonly markings = new GroundMarkings(this.glyphs);
  private readonly ink = new Ink(this.glyphs, 50 * Constant.maxPlayers);
  private readonly confetti = new Confetti(this.ink, this.camera);
  private readonly shots = new Shots(this.ink, this.camera);
  private readonly people = new People(this.context);
  private readonly plates = addPlates(this.context, this.reading);
  private readonly town = new Town(this.context.scenery);
  private readonly badges = new Badges(this.ink, this.camera, this.context);
  private readonly problems = new Problems(this.ink, this.camera, this.people.all, this.plates.bounds.boxes);
  private readonly cues: Cues;
  private readonly palette = onChange((palette: Palette) => this.setPalette(palette));
  private own: Person | undefined;
  private target: Person | undefined;
  private charged = false;

  constructor(context: ViewContext) {
    super(context);
    const { camera, confetti, people, plates } = this;
    this.cues = new Cues({ context, people, confetti, camera, plates });
    this.passes = [
      { scene: new Scene().add(this.town, people, this.markings), camera, follow: (tier) => this.setTier(tier) },
      { scene: new Scene().add(this.badges.names, this.ink), camera: camera.flat, lettered: true },
    ];
  }

  draw(frame: Frame, controls: Readonly<Controls>, dt: number): void {
    const { context, reading, camera, people, confetti, plates } = this;
    const { poses } = frame;
    const { reducedMotion, palette } = context.options();
    reading.read(frame, context.options());
    this.palette(palette);
    confetti.still = reducedMotion;
    this.markings.seconds = reducedMotion ? 0.5 : this.markings.seconds + dt;

    people.read(poses);
    this.aim(controls);
    const { own, target } = this;
    camera.fit(context.stage.width, context.stage.height);
    camera.follow(own?.feet ?? plaza, dt, reducedMotion);
    context.mixer.listen(camera.ears);
    this.cues.playFrame(frame, this.problems.crowded);
    people.show(camera, dt);

    const company = this.findCompany();
    this.drawGround(company);
    this.drawSigns(poses, frame.you, dt);
    plates.show(own);
    plates.showAnswer(this.answerInput.answer, target, this.advice(company));
    plates.minimap.show(poses, people.all, own, dt);
    this.roundScreen.follow(poses, reading, own, this.cues.undoneBy, dt);
  }

  override pressed(action: string): void {
    const { phase } = this.roundScreen.state.value;
    if (action === "character" ? phase === "playing" : phase !== "playing" && phase !== "choosing") return;
    if (action === "ability" && !this.charged) this.context.mixer.play(sounds.refuse);
    this.answerInput.press(action);
  }

  override lookScale(): number {
    return this.own?.out ? 0 : 1;
  }

  override dispose(): void {
    this.plates.bounds.dispose();
  }

  /** The core picks the target, and is handed back the aim that it asks for. */
  private aim(controls: Readonly<Controls>): void {
    const { people, context, reading } = this;
    const own = people.find(reading.you);
    const target = reading.has(Hud) ? people.find(reading.hud(Hud.target)) : undefined;
    if (target && target !== this.target) context.mixer.play(sounds.lock);
    this.own = own;
    this.target = target;
    if (!own || !reading.has(Hud)) return;
    this.charged = reading.hud(Hud.charge) >= 1;
    const aim = reading.hud(Hud.aim);
    own.wantedAim = target ? aim : Number.NaN;
    if (aim !== controls.pitch) context.input?.nudge(0, aim - controls.pitch);
    if (own.fell) this.answerInput.answer.clear();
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
    const { markings, camera, own } = this;
    const { colliders, hitBoxes } = this.context.options();
    markings.begin();
    this.town.show(camera, markings, colliders);
    for (const person of this.people.all)
      if (person.present && person.stance === Constant.empowered)
        markings.drawAbility(person, this.problems.crowded && person !== own);
    if (own && company) markings.drawWay(own.feet, company);
    if (own && !own.out) markings.drawAim(own, this.target);
    for (const person of this.people.all) {
      if (!person.present || person.out) continue;
      markings.drawUnder(person, person === own);
      if (hitBoxes) markings.drawHitBox(person);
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
    cues.good = signalColors[palette].good.getHex();
    cues.bad = signalColors[palette].bad.getHex();
    this.plates.setColors(cues.good, cues.bad);
  }
}
