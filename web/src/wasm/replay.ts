/** Kill cams and replays, whose other side is web/core/bridge/replay.go. Times are in ticks. */
import { Clip, ReplayOrder } from "../generated/bridge";
import type { Controls, Frame } from "../sdk/frame";

/** `match` is the whole of the last match, `best` its best play, `death` the player's last kill cam, and `kept` one set aside. */
export type ClipName = keyof typeof Clip;

/** What the host has recorded of the match that has just ended. */
export interface Recording {
  from: number;
  to: number;
  /** Whether it can be seen through a player's eyes. */
  ownViews: boolean;
  best: { player: number; from: number; to: number } | null;
  moments: readonly Moment[];
  /** Each place's are in the order of `from`. */
  roles: readonly Role[];
}

/** Something to mark on a timeline. `by` and `victim` are players, or -1. */
export interface Moment {
  kind: "feat" | "kill" | "capture";
  at: number;
  by: number;
  victim: number;
}

/** Who had a place in the match, from a tick on. */
export interface Role {
  from: number;
  player: number;
  id: number;
  name: string;
  team: number;
  color: string;
  bot: boolean;
}

/** Where in its clip a frame lies: `client.Playback` in Go describes the fields. Only `waiting` holds in a live frame. */
export interface Playback {
  readonly waiting: boolean;
  readonly from: number;
  readonly to: number;
  readonly at: number;
  readonly speed: number;
  /** Seconds of the match since the last frame. */
  readonly elapsed: number;
  /** Seconds, in a kill cam. */
  readonly respawnIn: number;
  /** Those of `Frame.you`. */
  readonly controls: Readonly<Controls>;
}

export interface CoreFrame extends Frame {
  readonly playback: Playback;
}

/** Gives a core one of the generated `ReplayOrder`. It returns false only for a clip that is to play and does not exist. */
type GiveOrder = (order: number, value: number) => boolean;

/** What the page can ask of a core's replays. While one plays, the core draws its frames in place of the live ones. */
export class ReplayOrders {
  constructor(private readonly give: GiveOrder) {}

  /** Asks the host to offer its recordings. With `killCams`, the core starts and ends one by itself at each death. */
  want(killCams: boolean): void {
    this.give(ReplayOrder.want, Number(killCams));
  }

  /** Reports whether there is such a clip. */
  play(clip: ClipName): boolean {
    return this.give(ReplayOrder.play, Clip[clip]);
  }

  stop(): void {
    this.give(ReplayOrder.stop, 0);
  }

  /** Makes the last kill cam the `kept` clip. */
  keep(): void {
    this.give(ReplayOrder.keep, 0);
  }

  seek(tick: number): void {
    this.give(ReplayOrder.seek, tick);
  }

  /** 1 is the match's own speed, and 0 pauses. */
  setSpeed(speed: number): void {
    this.give(ReplayOrder.speed, speed);
  }

  /** Follows a player, or with -1 nobody. Their `eyes` are used only if the recording has `ownViews`. */
  follow(player: number, eyes: boolean): void {
    this.give(eyes ? ReplayOrder.eyes : ReplayOrder.follow, player);
  }
}
