/** Tells the player what has happened to them, to the flags and to the match. */
import { Object3D, Vector3 } from "three";
import { Call, Constant, Contest, Hit, Hurt, Kill, News, Own, Taken } from "../../generated/flags";
import type { Records } from "../../sdk";
import { Glow, readPoint, white, wrapAngle } from "../../sdk/render";
import { type Announcer, type Line, lines } from "./audio/announcer";
import { sounds } from "./audio/sounds";
import type { Display } from "./hud/display";
import { stopwatch } from "./hud/times";
import type { Locker } from "./locker";
import { type Reading, teamName } from "./reading";
import { packs } from "./weapons/armoury";
import { weapons } from "./weapons/weapons";
import type { World } from "./world";

/** For each piece of news: the line about the player's own flag, that about the enemy's, and what was done. */
const flagNews: Readonly<Record<number, { ours: Line; theirs: Line; deed: string }>> = {
  [Constant.NewsTaken]: { ours: lines.theyTake, theirs: lines.weTake, deed: "taken" },
  [Constant.NewsDropped]: { ours: lines.theyDrop, theirs: lines.weDrop, deed: "dropped" },
  [Constant.NewsReturned]: { ours: lines.weReturn, theirs: lines.theyReturn, deed: "returned" },
  [Constant.NewsCaptured]: { ours: lines.theyScore, theirs: lines.weScore, deed: "captured" },
};

const calls: Readonly<Record<number, Line>> = {
  [Constant.CallStart]: lines.start,
  [Constant.CallLastMinute]: lines.lastMinute,
  [Constant.CallDouble]: lines.double,
  [Constant.CallTriple]: lines.triple,
  [Constant.CallFive]: lines.five,
  [Constant.CallTen]: lines.ten,
  [Constant.CallSharp]: lines.sharp,
};

const confetti = { count: 70, speed: 9, size: 0.1, life: 1.8 };

export class Notifier {
  private readonly point = new Vector3();
  private over = false;

  constructor(
    private readonly world: World,
    private readonly reading: Reading,
    private readonly display: Display,
    private readonly announcer: Announcer,
    private readonly locker: Locker,
  ) {}

  tell(cues: Records): void {
    const { reading, display } = this;
    for (let i = 0; i < cues.count; i++) {
      const kind = cues.kind(i);
      const call = kind === Call.kind && !reading.timed ? calls[cues.get(i, Call.call)] : undefined;
      if (call) this.announcer.say(call);
      else if (kind === News.kind) this.news(cues, i);
      else if (kind === Own.kind) this.own(cues.get(i, Own.what), cues.get(i, Own.value));
      else if (kind === Hit.kind) this.hit(cues.get(i, Hit.lethal) > 0);
      else if (kind === Hurt.kind) this.hurt(cues.get(i, Hurt.bearing));
      else if (kind === Kill.kind)
        display.kill(cues.get(i, Kill.killer), cues.get(i, Kill.victim), cues.get(i, Kill.cause));
      else if (kind === Taken.kind && reading.isYou(cues.get(i, Taken.player))) {
        display.toast(packs[cues.get(i, Taken.item)]?.title ?? "");
      }
    }
    this.result();
  }

  private news(cues: Records, cue: number): void {
    const { reading, point } = this;
    const team = cues.get(cue, News.team);
    const player = cues.get(cue, News.player);
    const news = flagNews[cues.get(cue, News.news)];
    if (!news) return;
    const line = team === reading.team ? news.ours : news.theirs;
    const by = player < 0 ? "" : `by ${reading.isYou(player) ? "you" : reading.name(player)}`;
    // Somebody who only watches has no side.
    const words = reading.team ? line.words : `${teamName(team)} flag ${news.deed}`;
    this.announcer.say({ ...line, words }, by);
    if (reading.isYou(player) && cues.get(cue, News.news) !== Constant.NewsDropped) this.display.face.grin();
    readPoint(cues, cue, point).y += 1.5;
    this.world.effects.flash(Glow.ring, point, reading.tint(team), 7, 0.6);
    if (cues.get(cue, News.news) !== Constant.NewsCaptured) return;
    this.world.effects.burst(point, Object3D.DEFAULT_UP, reading.tint(3 - team), confetti);
    this.world.effects.burst(point, Object3D.DEFAULT_UP, white, confetti);
  }

  private own(what: number, value: number): void {
    const { display } = this;
    const { sound } = this.world;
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
    } else if (what === Constant.OwnFinish) {
      this.announcer.say(this.locker.finish(value) ? lines.record : lines.finish, stopwatch(value));
    } else if (what === Constant.OwnClick) sound.play(sounds.dry);
    else if (what === Constant.OwnPress) sound.play(sounds.grind);
    else if (what === Constant.OwnOverheat) sound.play(sounds.overheat);
  }

  private hit(lethal: boolean): void {
    this.display.markHit(lethal ? "lethal" : "hit");
    this.world.sound.play(lethal ? sounds.takedown : sounds.hit);
  }

  private hurt(from: number): void {
    const bearing = wrapAngle(from - this.world.camera.rotation.y);
    this.display.markHurt(bearing, false);
    this.display.face.wince(bearing);
    this.world.sound.play(sounds.hurt);
  }

  /** The contest's pose says who has won, so the line waits for it. */
  private result(): void {
    const { reading } = this;
    const over = reading.contest(Contest.over) > 0;
    const leader = reading.contest(Contest.leader);
    if (over && !this.over && reading.team) {
      this.announcer.say(leader === 0 ? lines.draw : leader === reading.team ? lines.victory : lines.defeat);
    }
    this.over = over;
  }
}
