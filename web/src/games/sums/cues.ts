/** The effects and sounds of each cue. */
import { Vector3 } from "three";
import { Constant, Fired, Landed, Out, Taken } from "../../generated/sums";
import type { Frame, Records, ViewContext } from "../../sdk";
import { footsteps, type Sound } from "../../sdk/audio";
import { type CueHandlers, CuePlayer } from "../../sdk/render";
import type { OverheadCamera } from "./camera";
import type { Plates } from "./hud/plates";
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
  plates: Plates;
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
  /** Who last put the player out. */
  undoneBy = -1;
  private you = -1;
  private crowded = false;
  /** Where the player's last right answer landed, which sparks leap from. */
  private readonly struck = new Vector3();

  /** In a crowd, hits between other players show only a ring. */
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
    const at = this.position.copy(person.feet).setY(shotHeight);
    if (dashing && (own || !this.crowded)) confetti.burst(at, 3, 1);
    if (person.arrived) confetti.ring(at, 130, paper);
    if (person.arrived && own) context.mixer.play(sounds.arrive);
    if (person.fell) confetti.burst(at, 10, 2.4, Glyph.star, paper);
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
    if (outcome === Constant.right) this.solved(shooter, target, own);
    else if (outcome === Constant.wrong) {
      confetti.ring(at, 70, this.bad);
      if (own || !this.crowded) confetti.note(at, Glyph.times, -1, this.bad, own ? 48 : 26);
      this.sound(sounds.wrong, own);
    } else if (outcome === Constant.returned) {
      confetti.burst(at, 6, 1.5, Glyph.star, this.bad);
      if (shooter) shooter.flinch = 1;
    } else if (outcome === Constant.absorbed) {
      confetti.ring(at, 90, characterOf(Constant.therapist).aura);
      this.sound(sounds.absorb, own);
    } else {
      confetti.ring(at, 44, paper);
      if (own) this.sound(sounds.fizzle, true);
    }
    if (own) this.parts.plates.judge(outcome);
  }

  private solved(shooter: Person | undefined, target: Person | undefined, own: boolean): void {
    const { confetti } = this.parts;
    const at = this.position;
    shooter?.celebrate();
    if (target) target.flinch = 1;
    if (own) this.struck.copy(at);
    confetti.ring(at, own ? 150 : 90, gold);
    if (this.crowded && !own && target?.player !== this.you) return;
    confetti.burst(at, own ? 26 : 9, own ? 3 : 2);
    if (target?.player !== this.you) confetti.note(at, Glyph.tick, -1, this.good, own ? 40 : 22);
    if (shooter && target) confetti.send(target.feet, shooter.feet, own ? 4 : 2, Glyph.heart, joyPink);
    this.sound(own ? sounds.right : sounds.solvedNearby, own);
  }

  private taken(cues: Records, i: number): void {
    const { people, confetti, camera, context, plates } = this.parts;
    const joy = cues.get(i, Taken.joy);
    const loser = people.find(cues.get(i, Taken.from));
    const spark = cues.get(i, Taken.spark) > 0;
    if (cues.get(i, Taken.from) === this.you) {
      if (loser) confetti.change(loser.feet, -joy, this.bad);
      if (loser && spark) confetti.burst(loser.feet, 5, 1.5, Glyph.bolt, characterOf(Constant.scientist).aura);
      context.mixer.play(sounds.hurt);
      camera.shake(0.16);
      plates.hurt();
      return;
    }
    const over = spark ? loser : people.find(this.you);
    if (over) confetti.change(over.feet, joy, this.good);
    if (loser && spark) confetti.bolt(this.struck, loser.feet, characterOf(Constant.scientist).aura);
  }

  private putOut(cues: Records, i: number): void {
    const player = cues.get(i, Out.player);
    const { context } = this.parts;
    if (player === this.you) {
      this.undoneBy = cues.get(i, Out.by);
      context.mixer.play(sounds.out);
    } else {
      context.announce(`You took the last of ${context.member(player)?.name ?? "someone"}’s joy`);
    }
  }

  /** Another's sound comes from `position`, if that is in the picture. */
  private sound(sound: Sound, own: boolean): void {
    const { context, camera } = this.parts;
    if (own) context.mixer.play(sound);
    else if (!context.demo && camera.shows(this.position, 0)) context.mixer.playAt(sound, this.position);
  }
}
