/** The effects and sounds of each cue. */
import { Vector3 } from "three";
import { Constant, Fired, Landed, Out, Taken } from "../../generated/sums";
import type { Frame, Records, ViewContext } from "../../sdk";
import { footsteps, type Sound } from "../../sdk/audio";
import { type CueHandlers, CuePlayer } from "../../sdk/render";
import type { OverheadCamera } from "./camera";
import { Glyph } from "./ink/glyphs";
import { gold, joyPink, paper } from "./palette";
import { characterOf } from "./people/characters";
import type { People } from "./people/people";
import type { Person } from "./people/person";
import type { Confetti } from "./signs/confetti";
import { shotHeight } from "./signs/shots";
import { abilitySounds, sounds } from "./sounds";

interface Parts {
  context: ViewContext;
  people: People;
  confetti: Confetti;
  camera: OverheadCamera;
}

export class Cues extends CuePlayer<Parts> {
  protected readonly handlers: CueHandlers = {
    [Fired.kind]: this.fired,
    [Landed.kind]: this.landed,
    [Taken.kind]: this.taken,
    [Out.kind]: this.putOut,
  };
  /** The colours of good and bad news, for the player's colour vision. */
  good = 0;
  bad = 0;
  private you = -1;
  private crowded = false;
  /** Where the player's last right answer landed, which sparks leap from. */
  private readonly struck = new Vector3();

  /** In a crowd, what does not touch the player makes no sound and shows little. */
  playFrame({ cues, you }: Frame, crowded: boolean): void {
    this.you = you;
    this.crowded = crowded;
    this.play(cues);
    for (const person of this.parts.people.all) if (person.present) this.follow(person);
  }

  /** The effects that follow from a person's pose, for which there is no cue. */
  private follow(person: Person): void {
    const { confetti, context } = this.parts;
    const own = person.player === this.you;
    const dashing = person.using(Constant.artist);
    if (own && person.gait.stepped) context.mixer.play(footsteps.own);
    if (!dashing && !person.arrived && !person.fell && !person.empowered) return;
    if (this.crowded && !own) return;
    const at = this.position.copy(person.feet).setY(shotHeight);
    if (dashing) confetti.burst(at, 3, 1);
    if (person.arrived) confetti.ring(at, 130, paper);
    if (person.arrived && own) context.mixer.play(sounds.arrive);
    if (person.fell && this.you >= 0) confetti.burst(at, 10, 2.4, Glyph.star, paper);
    if (!person.empowered) return;
    confetti.ring(at, 190, characterOf(person.character).aura);
    this.sound(abilitySounds[person.character] ?? sounds.pick, own);
  }

  private fired(cues: Records, i: number): void {
    const shooter = cues.get(i, Fired.shooter);
    this.parts.people.find(shooter)?.fire(cues.get(i, Fired.yaw));
    this.sound(sounds.shoot, shooter === this.you);
  }

  private landed(cues: Records, i: number): void {
    const { people, confetti } = this.parts;
    const shooter = people.find(cues.get(i, Landed.shooter));
    const target = people.find(cues.get(i, Landed.target));
    const outcome = cues.get(i, Landed.outcome);
    const own = cues.get(i, Landed.shooter) === this.you;
    const at = this.position.setY(shotHeight);
    if (outcome === Constant.struck) this.strike(shooter, target, own);
    else if (outcome === Constant.absorbed) {
      confetti.ring(at, 90, characterOf(Constant.therapist).aura);
      this.sound(sounds.absorb, own);
    } else if (own) confetti.ring(at, 44, paper);
  }

  private strike(shooter: Person | undefined, target: Person | undefined, own: boolean): void {
    const { confetti } = this.parts;
    const at = this.position;
    shooter?.celebrate();
    if (target) target.flinch = 1;
    if (own) this.struck.copy(at);
    if (this.crowded && !own && target?.player !== this.you) return;
    confetti.ring(at, own ? 150 : 90, gold);
    confetti.burst(at, own ? 26 : 9, own ? 3 : 2);
    if (shooter && target) confetti.send(target.feet, shooter.feet, own ? 4 : 2, Glyph.heart, joyPink);
    this.sound(sounds.strike, own);
  }

  private taken(cues: Records, i: number): void {
    const { people, confetti, context } = this.parts;
    const loser = people.find(cues.get(i, Taken.from));
    const spark = cues.get(i, Taken.spark) > 0;
    if (cues.get(i, Taken.from) === this.you) {
      const lost = cues.get(i, Taken.lost);
      if (!loser || lost === 0) return;
      confetti.change(loser.feet, -lost, this.bad);
      context.mixer.play(sounds.hurt);
      return;
    }
    const over = spark ? loser : people.find(this.you);
    if (over) confetti.change(over.feet, cues.get(i, Taken.won), this.good);
    if (loser && spark) confetti.bolt(this.struck, loser.feet, characterOf(Constant.scientist).aura);
  }

  private putOut(cues: Records, i: number): void {
    const player = cues.get(i, Out.player);
    const { context } = this.parts;
    if (player === this.you) context.mixer.play(sounds.out);
    else context.announce(`You took the last of ${context.member(player)?.name ?? "someone"}’s joy`);
  }

  /** Another's sound comes from `position`, if that is in the picture. */
  private sound(sound: Sound, own: boolean): void {
    const { context, camera } = this.parts;
    if (own) context.mixer.play(sound);
    else if (!context.demo && !this.crowded && camera.shows(this.position, 0))
      context.mixer.playAt(sound, this.position);
  }
}
