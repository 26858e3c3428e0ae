/** One match of sums on screen. It holds no rule: it draws the poses and plays the cues that the core gives it. */
import { Scene } from "three";
import { Card, Constant, Hud } from "../../generated/sums";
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
import { type Pass, Subject, signalColors, type Tier } from "../../sdk/render";
import { AnswerInput } from "./answer-input";
import { OverheadCamera } from "./camera";
import { Company } from "./company";
import { Cues } from "./cues";
import { Desk } from "./hud/desk";
import { addPlates } from "./hud/plates";
import { RoundScreenState } from "./hud/round-screen";
import { drawGlyphs } from "./ink/glyphs";
import { Ink } from "./ink/ink";
import { Overview } from "./overview";
import { People } from "./people/people";
import type { Person } from "./people/person";
import { Preferences } from "./preferences";
import { Reading } from "./reading";
import { Badges } from "./signs/badges";
import { Confetti } from "./signs/confetti";
import { GroundMarkings } from "./signs/ground-markings";
import { Shots } from "./signs/shots";
import { everySound, sounds } from "./sounds";
import { Town } from "./town/town";

/** More people than this in the picture are a crowd, of whom less is shown. A watcher has nothing else to read. */
const crowd = { player: 10, watcher: 40 };
/** A watcher's picture slides to anybody within so many metres, who is in it or nearly. */
const cutBeyond = 25;

export class SumsView extends GameView {
  readonly preferences = new Preferences(getLocalStorage);
  readonly answerInput: AnswerInput = new AnswerInput(this.context, this.preferences, () => this.desk.refuse());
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
  private readonly desk = new Desk(this.context, this.reading, this.answerInput);
  private readonly overview = new Overview();
  private readonly subject = new Subject(cutBeyond);
  private readonly company = new Company();
  private readonly town = new Town(this.context.scenery);
  private readonly badges = new Badges(this.ink, this.camera, this.context);
  private readonly cues: Cues;
  private readonly palette = onChange((palette: Palette) => this.setPalette(palette));
  private own: Person | undefined;
  private target: Person | undefined;
  private charged = false;
  private crowded = false;

  constructor(context: ViewContext) {
    super(context);
    const { camera, confetti, people } = this;
    this.cues = new Cues({ context, people, confetti, camera });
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
    if (!own && this.subject.read(frame, dt)) this.overview.closeIn(this.subject.feet, this.subject.step);
    else if (!own) this.overview.follow(people.all, dt);
    camera.fit(context.stage.width, context.stage.height, own ? undefined : this.overview.reach);
    camera.follow(own?.feet ?? this.overview.centre);
    if (context.freeCamera?.(camera)) camera.recentre();
    context.mixer.listen(camera.ears);
    this.cues.playFrame(frame, this.crowded);
    people.show(camera, dt);
    // A crowd has to thin well before it stops being one, or names would flicker.
    this.crowded = people.shown > (own ? crowd.player : crowd.watcher) * (this.crowded ? 0.7 : 1);

    this.drawGround(poses);
    this.drawSigns(poses, frame.you, dt);
    plates.show(own);
    this.desk.show(target !== undefined, dt);
    this.roundScreen.follow(reading, own);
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

  /** The core picks the target, and is handed back the aim that it asks for. */
  private aim(controls: Readonly<Controls>): void {
    const { people, context, reading } = this;
    const own = people.find(reading.you);
    const target = reading.has(Hud) ? people.find(reading.hud(Hud.target)) : undefined;
    this.own = own;
    this.target = target;
    if (!own || !reading.has(Hud)) return;
    this.charged = reading.hud(Hud.charge) >= 1;
    const aim = reading.hud(Hud.aim);
    own.wantedAim = target ? aim : Number.NaN;
    if (aim !== controls.pitch) context.input?.nudge(0, aim - controls.pitch);
  }

  private drawGround(poses: Records): void {
    const { markings, camera, own, reading } = this;
    const { colliders, hitBoxes } = this.context.options();
    markings.begin();
    this.town.show(camera, markings, colliders);
    for (const person of this.people.all)
      if (person.present && person.stance === Constant.empowered && (person === own || !own || !this.crowded))
        markings.drawAbility(person, person !== own);
    const company = own && reading.card(Card.lonely) ? this.company.find(poses, this.people.all, own) : undefined;
    if (own && company) markings.drawWay(own.feet, company);
    else if (own && !own.out) markings.drawAim(own, this.target);
    for (const person of this.people.all) {
      if (!person.present || person.out) continue;
      markings.drawUnder(person, person === own);
      if (hitBoxes) markings.drawHitBox(person);
    }
  }

  private drawSigns(poses: Records, you: number, dt: number): void {
    this.ink.begin();
    this.badges.show(this.people.all, this.own, this.target, this.crowded);
    this.confetti.advanceLitter(dt);
    this.shots.show(poses, you);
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
    this.plates.setWarningColor(cues.bad);
  }
}
