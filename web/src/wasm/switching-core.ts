import { ReplayOrder } from "../generated/bridge";
import type { Controls, Piece, Records } from "../sdk/frame";
import type { CoreFrame } from "./replay";
import type {
  Channel,
  Core,
  CoreListener,
  HostRequest,
  NetStats,
  Notice,
  PlayerSession,
  SessionDriver,
  Techniques,
} from "./types";

/** Starts an instance of the core that holds a game. */
export type StartCore = (game: string, listener: CoreListener) => Promise<Core>;

/** Far more reliable messages than a room sends during any plausible download. */
const maxHeld = 2048;
/** The first byte of a fragment that is not the last of its message. */
const moreFragments = 1;

/**
 * A client's core holds one game. This is one that holds them all: when the host starts another game, it fetches that
 * game's core and hands the connection over. A `Start` drops all that a client knows, so the new core needs only the
 * reliable messages from there on.
 */
export class SwitchingCore implements Core {
  /** The reliable messages that wait for the next core, from its `Start` on. */
  private held: Uint8Array[] | undefined;
  /** The fragments of the last reliable message, or of as much of it as has come. */
  private lastReliable: Uint8Array[] = [];
  private techniques: Techniques | undefined;
  /** The value of the last order to want replays. */
  private wanted: number | undefined;
  private current!: Core;

  static async start(game: string, startCore: StartCore, listener: CoreListener): Promise<Core> {
    const core = new SwitchingCore(startCore, listener);
    core.current = await core.startFor(game);
    return core;
  }

  private constructor(
    private readonly startCore: StartCore,
    private readonly listener: CoreListener,
  ) {}

  /** The session stays with the instance that it began in, whatever games follow. */
  newSession(driver: SessionDriver): PlayerSession {
    return this.current.newSession(driver);
  }

  reset(): void {
    this.held = undefined;
    this.current.reset();
  }

  receive(channel: Channel, message: Uint8Array, now: number): void {
    if (channel === 1) this.noteFragment(message);
    if (!this.held) this.current.receive(channel, message, now);
    else if (channel === 1) {
      this.held.push(message.slice());
      if (this.held.length > maxHeld) this.giveUp();
    }
  }

  /** An input would put the player into a world that they cannot see yet. */
  advance(now: number, controls: Controls): void {
    if (!this.held) this.current.advance(now, controls);
  }

  draw(now: number): CoreFrame {
    return this.current.draw(now);
  }

  peek(now: number): Records {
    return this.current.peek(now);
  }

  replay(order: number, value: number): boolean {
    if (order === ReplayOrder.want) this.wanted = value;
    return this.current.replay(order, value);
  }

  /** Requests are alike in every game. They also keep the connection alive during the download. */
  request(request: HostRequest): void {
    this.current.request(request);
  }

  scenery(): Piece[] {
    return this.current.scenery();
  }

  stats(now: number): NetStats {
    return this.current.stats(now);
  }

  setTechniques(techniques: Techniques): void {
    this.techniques = techniques;
    this.current.setTechniques(techniques);
  }

  private noteFragment(fragment: Uint8Array): void {
    if (this.lastReliable.at(-1)?.[0] !== moreFragments) this.lastReliable = [];
    this.lastReliable.push(fragment.slice());
  }

  private startFor(game: string): Promise<Core> {
    return this.startCore(game, {
      send: (channel, message) => this.listener.send(channel, message),
      notice: (notice) => this.notice(notice, game),
    });
  }

  private notice(notice: Notice, own: string): void {
    // A core that does not know the game that it was fetched for is of another release than the host.
    if (notice.type === "foreign" && notice.game === own) {
      this.listener.notice({ type: "closed", reason: "invalid" });
      return;
    }
    if (notice.type === "foreign") void this.handOver(notice.game);
    this.listener.notice(notice);
  }

  private async handOver(game: string): Promise<void> {
    const held = [...this.lastReliable];
    this.held = held;
    const next = await this.startFor(game).catch(() => undefined);
    if (this.held !== held) return;
    if (!next) return this.giveUp();
    this.current = next;
    this.held = undefined;
    if (this.techniques) next.setTechniques(this.techniques);
    if (this.wanted !== undefined) next.replay(ReplayOrder.want, this.wanted);
    for (const message of held) this.receive(1, message, performance.now());
  }

  private giveUp(): void {
    this.held = undefined;
    this.listener.notice({ type: "closed", reason: "download" });
  }
}
