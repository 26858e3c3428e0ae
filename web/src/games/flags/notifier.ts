/** Tells the player what has happened to them, to the flags and to the match. */
import { Object3D } from "three";
import { Call, Constant, Hit, Hurt, Kill, News, Own, Taken } from "../../generated/flags";
import { onChange, type Records } from "../../sdk";
import { type CueHandlers, CuePlayer, Glow, readPoint, white } from "../../sdk/render";
import type { Outcome } from "../../sdk/shooter";
import { type Announcer, type Line, lines } from "./audio/announcer";
import { sounds } from "./audio/sounds";
import type { Display } from "./hud/display";
import { stopwatch } from "./hud/panels";
import type { Preferences } from "./preferences";
import { type Reading, teamName } from "./reading";
import { packs } from "./weapons/armoury";
import { weapons } from "./weapons/weapons";
import type { World } from "./world";

/** For each piece of news: the line about the player's own flag, that about the enemy's, and what was done. */
const flagNews: Readonly<Record<number, { ours: Line; theirs: Line; verb: string }>> = {
  [Constant.NewsTaken]: { ours: lines.theyTake, theirs: lines.weTake, verb: "taken" },
  [Constant.NewsDropped]: { ours: lines.theyDrop, theirs: lines.weDrop, verb: "dropped" },
  [Constant.NewsReturned]: { ours: lines.weReturn, theirs: lines.theyReturn, verb: "returned" },
  [Constant.NewsCaptured]: { ours: lines.theyScore, theirs: lines.weScore, verb: "captured" },
};

const calls: Readonly<Record<number, Line>> = {
  [Constant.CallStart]: lines.start,
  [Constant.CallLastMinute]: lines.lastMinute,
  [Constant.CallSuddenDeath]: lines.suddenDeath,
  [Constant.CallDouble]: lines.double,
  [Constant.CallTriple]: lines.triple,
  [Constant.CallFive]: lines.five,
  [Constant.CallTen]: lines.ten,
  [Constant.CallSharp]: lines.sharp,
};

const confetti = { count: 70, speed: 9, size: 0.1, life: 1.8 };

interface Parts {
  world: World;
  reading: Reading;
  display: Display;
  announcer: Announcer;
  preferences: Preferences;
}

export class Notifier extends CuePlayer<Parts> {
  protected readonly handlers: CueHandlers = {
    [Call.kind]: this.call,
    [News.kind]: this.news,
    [Own.kind]: this.own,
    [Hit.kind]: this.hit,
    [Hurt.kind]: this.hurt,
    [Kill.kind]: this.kill,
    [Taken.kind]: this.taken,
  };
  /** The winner is in the contest's pose, which may arrive after the cue of the match's end. */
  private readonly announceResult = onChange((outcome: Outcome | undefined) => {
    const { reading, announcer } = this.parts;
    if (outcome && reading.team && !reading.timed)
      announcer.say(outcome === "drawn" ? lines.draw : outcome === "won" ? lines.victory : lines.defeat);
  });

  override play(cues: Records): void {
    super.play(cues);
    if (this.parts.reading.live) this.announceResult(this.parts.reading.outcome);
  }

  private call(cues: Records, cue: number): void {
    const line = calls[cues.get(cue, Call.call)];
    if (line && this.parts.reading.live && !this.parts.reading.timed) this.parts.announcer.say(line);
  }

  private kill(cues: Records, cue: number): void {
    if (!this.parts.reading.live) return;
    this.parts.display.kill(cues.get(cue, Kill.killer), cues.get(cue, Kill.victim), cues.get(cue, Kill.cause));
  }

  private taken(cues: Records, cue: number): void {
    const { reading, display } = this.parts;
    if (reading.isYou(cues.get(cue, Taken.player))) display.toast(packs[cues.get(cue, Taken.item)]?.title ?? "");
  }

  private news(cues: Records, cue: number): void {
    const { world, reading, display, announcer } = this.parts;
    const team = cues.get(cue, News.team);
    const player = cues.get(cue, News.player);
    const news = flagNews[cues.get(cue, News.news)];
    if (!news) return;
    const line = team === reading.team ? news.ours : news.theirs;
    const by = player < 0 ? "" : `by ${reading.isYou(player) ? "you" : reading.name(player)}`;
    // Somebody who only watches has no side.
    const words = reading.team ? line.words : `${teamName(team)} flag ${news.verb}`;
    if (reading.live) announcer.say({ ...line, words }, by);
    if (reading.isYou(player) && cues.get(cue, News.news) !== Constant.NewsDropped) display.face.grin();
    readPoint(cues, cue, this.position, News.x).y += 1.5;
    world.effects.flash(Glow.ring, this.position, reading.tint(team), 7, 0.6);
    if (cues.get(cue, News.news) !== Constant.NewsCaptured) return;
    world.effects.burst(this.position, Object3D.DEFAULT_UP, reading.tint(3 - team), confetti);
    world.effects.burst(this.position, Object3D.DEFAULT_UP, white, confetti);
  }

  private own(cues: Records, cue: number): void {
    const { world, display, announcer, preferences } = this.parts;
    const { sound } = world;
    const what = cues.get(cue, Own.what);
    const value = cues.get(cue, Own.value);
    if (what === Constant.OwnSpawn || what === Constant.OwnFall) {
      sound.play(sounds.spawn);
      display.wash("spawn");
    } else if (what === Constant.OwnWeapon) {
      sound.play(sounds.rack);
      display.toast(weapons[value]?.title ?? "");
      display.face.grin();
    } else if (what === Constant.OwnGate) {
      sound.play(sounds.gate);
      display.toast(value > 0 ? stopwatch(value) : "Go!");
    } else if (what === Constant.OwnFinish && this.parts.reading.live) {
      announcer.say(preferences.finish(value) ? lines.record : lines.finish, stopwatch(value));
    } else if (what === Constant.OwnClick) sound.play(sounds.dry);
    else if (what === Constant.OwnPress) sound.play(sounds.grind);
    else if (what === Constant.OwnOverheat) sound.play(sounds.overheat);
  }

  private hit(cues: Records, cue: number): void {
    const lethal = cues.get(cue, Hit.lethal) > 0;
    this.parts.display.markHit(lethal ? "lethal" : "hit");
    this.parts.world.sound.play(lethal ? sounds.takedown : sounds.hit);
  }

  private hurt(cues: Records, cue: number): void {
    const { world, display } = this.parts;
    const bearing = world.bearing(cues.get(cue, Hurt.bearing));
    display.markHurt(bearing, false);
    display.face.wince(bearing);
    world.sound.play(sounds.hurt);
  }
}
