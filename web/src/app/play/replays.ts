import type { Controls, FrameView, Member } from "../../sdk/frame";
import { memberColor } from "../../sdk/member-color";
import { onChange } from "../../sdk/readouts";
import type { Options } from "../../sdk/store/options";
import { Store } from "../../sdk/store/store";
import { type CoreFrame, type Recording, ReplayOrders } from "../../wasm/replay";
import type { Core } from "../../wasm/types";
import type { ClipHandle } from "../clip/handle";
import type { Log } from "./log";
import type { Screen } from "./screen";
import { SkipGuard } from "./skip-guard";

export interface ReplayState {
  /** What the last frame showed. */
  view: FrameView;
  /** That of the match that has just ended, for as long as the host offers it. */
  recording: Recording | undefined;
  /** The player has opened the whole of it. */
  watching: boolean;
  /** The kill cam of this match that the player can save as a video. */
  killCam?: "death" | "kept";
  /** The video that is being made, or has just been. */
  clip?: ClipHandle;
}

export interface ReplaysParts {
  core: Pick<Core, "replay">;
  screen: Pick<Screen, "draw" | "hud">;
  options: Store<Options>;
  log: Pick<Log, "add">;
}

/** A session's kill cams and replays. It draws their frames, and the screens in ui/replay choose what plays. */
export class Replays {
  readonly state = new Store<ReplayState>({ view: "live", recording: undefined, watching: false });
  readonly orders: ReplayOrders;
  /** How loud a replay is, from 0 to 1. */
  loudness = 1;
  /** Hears of a press that would skip a kill cam, and reports whether it has another use for it. */
  takePress: ((control: string) => boolean) | undefined;
  /** Call it when the session ends. */
  readonly close: () => void;
  private readonly skipGuard = new SkipGuard();
  private readonly watchers = new Set<(frame: CoreFrame, dt: number) => void>();
  /** The recording's roles as members, and of those, who has each place at the moment that is shown. */
  private roles: readonly (Member & { from: number })[] = [];
  private readonly cast: (Member | undefined)[] = [];

  constructor(private readonly parts: ReplaysParts) {
    this.orders = new ReplayOrders((order, value) => parts.core.replay(order, value));
    const want = onChange((killCams: boolean) => this.orders.want(killCams));
    want(parts.options.value.killCams);
    this.close = parts.options.watch(({ killCams }) => {
      want(killCams);
      this.dress(this.state.value.recording);
    });
  }

  get live(): boolean {
    return this.state.value.view === "live";
  }

  /** Takes the host's offer, or with none its end. `why` is for a player who is watching. */
  offer(recording: Recording | undefined, why = "The replay has ended, as the next match is starting."): void {
    if (this.state.value.watching) this.parts.log.add("event", why);
    this.dress(recording);
    this.state.update({ recording, watching: false, killCam: recording && this.state.value.killCam });
  }

  /** Who had a place at the moment that a replay shows. */
  member(player: number): Member | undefined {
    return this.cast[player];
  }

  /** Hears of each new press of any key or button, and of each touch. */
  press(control: string, now: number): void {
    if (this.skipGuard.skips(control, now) && !this.takePress?.(control)) this.orders.stop();
  }

  /** `watcher` is called after each frame of a kill cam or a replay, with the real seconds since the last. */
  watchFrames(watcher: (frame: CoreFrame, dt: number) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Draws any frame. `controls` and `dt` are the live ones. */
  draw(frame: CoreFrame, controls: Readonly<Controls>, dt: number): void {
    const { screen } = this.parts;
    const { view, playback } = frame;
    screen.hud.setView(view);
    if (view !== this.state.value.view) this.changeView(view);
    if (view === "live") {
      screen.draw(frame, controls, dt);
      return;
    }
    if (view === "replay") this.recast(playback.at);
    const loudness = view === "killcam" ? 1 : playback.elapsed > 0 ? this.loudness : 0;
    screen.draw(frame, playback.controls, playback.elapsed, loudness);
    for (const watcher of this.watchers) watcher(frame, dt);
  }

  private changeView(view: FrameView): void {
    this.cast.length = 0;
    this.skipGuard.since = view === "killcam" ? performance.now() : undefined;
    this.state.update({ view });
  }

  private dress(recording: Recording | undefined): void {
    const { palette } = this.parts.options.value;
    this.roles = (recording?.roles ?? []).map((role) => ({ ...extra, ...role, color: memberColor(role, palette) }));
  }

  /** A place's first role also stands for the time before it. */
  private recast(tick: number): void {
    this.cast.fill(undefined);
    for (const role of this.roles) if (role.from <= tick || !this.cast[role.player]) this.cast[role.player] = role;
  }
}

/** What a recording does not say of a member. */
const extra = {
  you: false,
  leader: false,
  owner: false,
  helper: false,
  teacher: false,
  watcher: false,
  away: false,
  down: false,
  score: 0,
  kills: 0,
  deaths: 0,
  fps: 0,
  rttMs: 0,
  place: 0,
  figures: {},
};
