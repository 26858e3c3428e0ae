/** The HUD: energy, the boost's charge, and the standings as a row of bars. */

import { Constant, Hud, Status } from "../../generated/glide";
import { element, flag, gauge, Notice, onChange, replayable, testId, text, type ViewContext } from "../../sdk";
import type { Reading } from "./reading";

const fade = [{ opacity: 0 }, { opacity: 1, offset: 0.08 }, { opacity: 1, offset: 0.7 }, { opacity: 0 }];

export class Instruments {
  private readonly root = testId(element(document.createElement("div"), "glide"), "instruments");
  private readonly flying = flag(this.root, "flying");
  private readonly hint = text<string>(element(this.root, "glide-hint truncated"));
  private readonly toast = new Notice(this.root, "glide-toast truncated", fade, 2.4);
  private readonly dial = element(this.root, "glide-dial");
  private readonly energyElement = testId(element(this.dial, "glide-energy"), "energy");
  private readonly energy = text<number>(this.energyElement);
  readonly pulse = replayable(this.energyElement, [{ scale: 1.3, color: "#ffd966" }, { scale: 1 }], 0.25);
  private readonly loss = new Notice(this.dial, "glide-loss", fade, 1.8);
  private readonly chargeElement = element(this.dial, "glide-charge");
  private readonly charge = gauge(this.chargeElement);
  private readonly refreshed = flag(this.chargeElement, "refreshed");
  private readonly standings = element(this.root, "glide-standings");
  private readonly scores = new Int32Array(Constant.maxPlayers);
  private readonly bars = Array.from(this.scores, () => makeBar(element(this.standings, "glide-bar")));
  private readonly rank = onChange((rank: number) => {
    this.standings.ariaLabel = `You are in place ${rank}`;
    this.standings.style.setProperty("--rank", String(rank));
  });

  constructor(private readonly context: ViewContext) {
    this.standings.role = "img";
    context.hud.append(this.root);
  }

  show(reading: Reading, phase: number | undefined): void {
    const playing = reading.has(Status) && reading.has(Hud);
    const dozes = phase === Constant.dozing;
    this.flying(playing && !dozes && phase !== Constant.arriving);
    if (!playing) return;
    this.hint(dozes ? "Steer to fly again" : advice(reading));
    this.energy(reading.status(Status.energy));
    this.charge(reading.hud(Hud.charge));
    this.refreshed(reading.hud(Hud.lift) > 0 || reading.hud(Hud.height) < Constant.skimHeight);
    this.showStandings(reading.you, reading.status(Status.energy));
  }

  flash(change: number): void {
    if (change !== 0) this.loss.say(`−${-change}`);
  }

  mark(name: string, yours: boolean): void {
    this.toast.say(yours ? `You clipped ${name}` : `${name} clipped you`);
  }

  private showStandings(you: number, energy: number): void {
    const { scores, bars, context } = this;
    let best = 1;
    for (let p = 0; p < scores.length; p++) {
      const member = context.member(p);
      const playing = member !== undefined && !member.away && !member.down;
      scores[p] = p === you ? energy : playing ? member.score : -1;
      best = Math.max(best, scores[p] ?? 0);
      if (member) bars[p]?.color(member.color);
    }
    for (let p = 0; p < scores.length; p++) {
      const bar = bars[p] as ReturnType<typeof makeBar>;
      const score = scores[p] ?? 0;
      let ahead = 0;
      for (let q = 0; q < scores.length; q++)
        ahead += Number((scores[q] ?? 0) > score || (scores[q] === score && q < p));
      bar.shown(score >= 0);
      bar.yours(p === you);
      bar.place(ahead);
      bar.share(score / best);
      if (p === you) this.rank(ahead + 1);
    }
  }
}

function advice(reading: Reading): string {
  if (reading.hud(Hud.strayed) > 0.2) return "The wind turns you back";
  return reading.hud(Hud.stall) > 0.35 ? "Stalling: dive or boost" : "";
}

function makeBar(bar: HTMLElement) {
  return {
    shown: flag(bar, "shown"),
    yours: flag(bar, "yours"),
    color: onChange((color: string) => bar.style.setProperty("--color", color)),
    place: onChange((place: number) => bar.style.setProperty("--place", String(place))),
    share: gauge(bar),
  };
}
