import { ticksPerSecond } from "../../../generated/catalog";
import { Store } from "../../../sdk/store/store";
import type { Playback, Recording, ReplayOrders } from "../../../wasm/replay";
import { nextPlayer } from "./roles";

/** `eyes` is the followed player's own view, and `outside` the game's camera for watchers. */
export type CameraMode = "eyes" | "outside" | "free";

export interface RemoteState {
  /** In ticks. It moves on in steps that a timeline can show. */
  at: number;
  paused: boolean;
  speed: number;
  /** Whom the camera follows. With -1 it goes from one marked moment to the next. */
  player: number;
  camera: CameraMode;
  /** Footage is on its way. */
  waiting: boolean;
}

const speeds = [1, 0.5, 0.25, 2];
const shownStep = ticksPerSecond / 10;
/** A jump to a marked moment lands this long before it. */
const runUp = 3 * ticksPerSecond;

/** The camera stays with whoever made a moment for this long after it. */
const linger = 2 * ticksPerSecond;

/** The remote control of the whole match's replay, which every device works. */
export class Remote {
  readonly state: Store<RemoteState>;

  constructor(
    private readonly orders: ReplayOrders,
    readonly recording: Recording,
    player: number,
  ) {
    const camera = recording.ownViews && player >= 0 ? "eyes" : "outside";
    this.state = new Store<RemoteState>({ at: recording.from, paused: false, speed: 1, player, camera, waiting: true });
  }

  start(): void {
    this.orders.play("match");
    this.change({});
  }

  /** Call it after each frame. */
  follow({ at, to, waiting }: Playback): void {
    const shown = this.state.value;
    if (at >= to && !shown.paused) this.change({ at, paused: true });
    else if (Math.abs(at - shown.at) >= shownStep || waiting !== shown.waiting) this.change({ at, waiting });
  }

  /** At the end, it plays again from the start. */
  togglePause(): void {
    const { at, paused } = this.state.value;
    if (paused && at >= this.recording.to) this.seek(this.recording.from);
    this.change({ paused: !paused });
  }

  seek(tick: number): void {
    const at = Math.max(this.recording.from, Math.min(this.recording.to, tick));
    this.orders.seek(at);
    this.change({ at });
  }

  skip(seconds: number): void {
    this.seek(this.state.value.at + seconds * ticksPerSecond);
  }

  /** Goes to the run-up to the next marked moment, and follows whoever made it. */
  nextMoment(): void {
    const { moments } = this.recording;
    const moment = moments.find(({ at }) => at - runUp > this.state.value.at + shownStep) ?? moments[0];
    if (!moment) return;
    this.seek(moment.at - runUp);
    if (moment.by >= 0) this.change({ player: moment.by });
  }

  nextSpeed(): void {
    this.change({ speed: speeds[(speeds.indexOf(this.state.value.speed) + 1) % speeds.length] });
  }

  nextPlayer(step: 1 | -1): void {
    const { camera, player } = this.state.value;
    this.change({ player: nextPlayer(this.recording, player, step), camera: camera === "free" ? "outside" : camera });
  }

  nextCamera(): void {
    const eyes = this.recording.ownViews && this.state.value.player >= 0;
    const after = { eyes: "outside", outside: "free", free: eyes ? "eyes" : "outside" } as const;
    this.change({ camera: after[this.camera] });
  }

  freeCamera(): void {
    if (this.camera !== "free") this.change({ camera: "free" });
  }

  /** Without a player there are no eyes, but the choice is kept for the next one. */
  get camera(): CameraMode {
    const { camera, player } = this.state.value;
    return camera === "eyes" && player < 0 ? "outside" : camera;
  }

  private change(change: Partial<RemoteState>): void {
    this.state.update(change);
    const { paused, speed, player } = this.state.value;
    this.orders.setSpeed(paused ? 0 : speed);
    this.orders.follow(player < 0 ? this.nextMaker() : player, this.camera === "eyes");
  }

  /** Whoever makes the next marked moment, or made the last. */
  private nextMaker(): number {
    const made = this.recording.moments.filter(({ by }) => by >= 0);
    const moment = made.find(({ at }) => at + linger > this.state.value.at) ?? made.at(-1);
    return moment?.by ?? this.recording.best?.player ?? -1;
  }
}
