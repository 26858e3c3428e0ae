/** The HUD: energy, the boost's charge, and the standings as a row of bars. */

import { Constant, Hud, Status } from "../../generated/glide";
import { element, flag, gauge, onChange, type Readout, replayable, testId, text, type ViewContext } from "../../sdk";
import type { Reading } from "./reading";

interface Bar {
  shown: Readout<boolean>;
  yours: Readout<boolean>;
  color: Readout<string>;
  place: Readout<number>;
  share: Readout<number>;
}

const fade = [{ opacity: 0 }, { opacity: 1, offset: 0.08 }, { opacity: 1, offset: 0.7 }, { opacity: 0 }];

export class Instruments {
  readonly pulse: () => void;
  private readonly flying: Readout<boolean>;
  private readonly hint: Readout<string>;
  private readonly energy: Readout<number>;
  private readonly charge: Readout<number>;
  private readonly refreshed: Readout<boolean>;
  private readonly rank: Readout<number>;
  private readonly bars: Bar[];
  private readonly scores = new Int32Array(Constant.maxPlayers);
  private readonly loss: HTMLElement;
  private readonly showLoss: () => void;
  private readonly toast: HTMLElement;
  private readonly showToast: () => void;

  constructor(private readonly context: ViewContext) {
    const root = testId(element(context.hud, "glide"), "instruments");
    this.flying = flag(root, "flying");
    this.hint = text(element(root, "glide-hint"));
    this.toast = element(root, "glide-toast");
    this.showToast = replayable(this.toast, fade, 2.4);

    const dial = element(root, "glide-dial");
    const energy = testId(element(dial, "glide-energy"), "energy");
    this.energy = text(energy);
    this.pulse = replayable(energy, [{ scale: 1.3, color: "#ffd966" }, { scale: 1 }], 0.25);
    this.loss = element(dial, "glide-loss");
    this.showLoss = replayable(this.loss, fade, 1.8);
    const charge = element(dial, "glide-charge");
    this.charge = gauge(charge);
    this.refreshed = flag(charge, "refreshed");

    const standings = element(root, "glide-standings");
    standings.role = "img";
    this.rank = onChange((rank) => {
      standings.ariaLabel = `You are in place ${rank}`;
      standings.style.setProperty("--rank", String(rank));
    });
    this.bars = Array.from(this.scores, () => makeBar(element(standings, "glide-bar")));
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
    if (change === 0) return;
    this.loss.textContent = `−${-change}`;
    this.showLoss();
  }

  mark(name: string, yours: boolean): void {
    this.toast.textContent = yours ? `You clipped ${name}` : `${name} clipped you`;
    this.showToast();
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
      const bar = bars[p] as Bar;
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

function makeBar(bar: HTMLElement): Bar {
  return {
    shown: flag(bar, "shown"),
    yours: flag(bar, "yours"),
    color: onChange((color) => bar.style.setProperty("--color", color)),
    place: onChange((place) => bar.style.setProperty("--place", String(place))),
    share: gauge(bar),
  };
}
