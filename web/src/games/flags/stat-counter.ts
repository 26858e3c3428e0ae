/** Counts what the player does, for the statistics page. */

import { Blow, Constant, Kill, Figure as Motion, Moved, News, Own } from "../../generated/flags";
import type { Frame, Tally } from "../../sdk";
import type { Reading } from "./reading";

export class StatCounter {
  private readonly counts = {
    wins: 0,
    captures: 0,
    returns: 0,
    kills: 0,
    deaths: 0,
    bestStreak: 0,
    tackles: 0,
    wallRuns: 0,
    laps: 0,
    metres: 0,
    seconds: 0,
  };
  private streak = 0;
  private over = true;

  constructor(private readonly reading: Reading) {}

  count({ cues }: Frame, dt: number): void {
    const { counts, reading } = this;
    const { own, you } = reading;
    if (!own) return;
    counts.seconds += dt;
    counts.metres += own.motion(Motion.speed) * dt;
    if (reading.outcome === "won" && !this.over) counts.wins++;
    this.over = reading.outcome !== undefined;
    for (let i = 0; i < cues.count; i++) {
      const kind = cues.kind(i);
      if (kind === Kill.kind) this.kill(cues.get(i, Kill.killer), cues.get(i, Kill.victim));
      if (kind === News.kind && cues.get(i, News.player) === you) this.news(cues.get(i, News.news));
      if (kind === Own.kind && cues.get(i, Own.what) === Constant.OwnFinish) counts.laps++;
      if (kind === Blow.kind && cues.get(i, Blow.player) === you && cues.get(i, Blow.blow) === Constant.BlowTackle)
        counts.tackles++;
      if (kind === Moved.kind && cues.get(i, Moved.player) === you && cues.get(i, Moved.move) === Constant.MoveWallRun)
        counts.wallRuns++;
    }
  }

  tally(): Tally {
    return { ...this.counts };
  }

  private news(news: number): void {
    if (news === Constant.NewsCaptured) this.counts.captures++;
    if (news === Constant.NewsReturned) this.counts.returns++;
  }

  private kill(killer: number, victim: number): void {
    const { counts, reading } = this;
    if (reading.isYou(victim)) {
      counts.deaths++;
      this.streak = 0;
    } else if (reading.isYou(killer)) {
      counts.kills++;
      counts.bestStreak = Math.max(counts.bestStreak, ++this.streak);
    }
  }
}
