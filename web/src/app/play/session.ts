import { Failure } from "../../net/failure";
import type { Dial, Packet } from "../../net/link";
import type { Member, Piece, Request } from "../../sdk/frame";
import type { GameModule, Tally } from "../../sdk/game";
import type { Focus } from "../../sdk/input/focus";
import type { Intent } from "../../sdk/input/intent";
import { PlayerInput } from "../../sdk/input/view-input";
import { memberColor } from "../../sdk/member-color";
import { onChange } from "../../sdk/readouts";
import type { Options, Palette } from "../../sdk/store/options";
import { getLocalStorage } from "../../sdk/store/saved";
import { Store } from "../../sdk/store/store";
import type { Class, Lesson, Register } from "../../wasm/class";
import type { Evening, Poll, Result, Table } from "../../wasm/evening";
import type { Channel, Core, NetStats, Notice, RoomSettings } from "../../wasm/types";
import { Mutes } from "../store/mutes";
import { Statistics } from "../store/statistics";
import type { Lab } from "./lab";
import { LastFrame } from "./last-frame";
import { Log } from "./log";
import { FrameLoop } from "./loop";
import { Replays } from "./replays";
import type { Screen } from "./screen";
import { Spotlight } from "./spotlight";
import { Talk } from "./talk";
import { Uplink } from "./uplink";

/** How long the leave request may take to reach the host before the connection closes anyway. */
const goodbyeMs = 2000;
/** A tally is saved when it changes, and so often besides. */
const resaveSeconds = 10;

type Start = Extract<Notice, { type: "start" }>;
type Counted = Extract<Notice, { type: "tally" }>;
type People = Extract<Notice, { type: "people" }>;
export type Person = People["people"][number];

export interface RoomState {
  /** The match that the host last began. */
  match: Start | undefined;
  /** The game's drawing code, once that match is on screen. */
  module: GameModule | undefined;
  members: readonly Member[];
  settings: RoomSettings | undefined;
  /** The lists that the player was last sent as a leader. */
  people: Partial<Record<People["list"], readonly Person[]>>;
  evening?: Evening;
  poll?: Poll;
  table?: Table;
  /** That of the last match to end. */
  result?: Result;
  /** Lets a player who has marks read their own. */
  pass?: string;
  /** Only a class has these, and only its teachers the last two. */
  class?: Class;
  lesson?: Lesson;
  register?: Register;
}

export interface SessionParts {
  /** What the browser's counts, mutes and unsent chat are kept under. */
  code: string;
  /** The owner may replace the room's code during play. */
  presentCode(): string;
  core: Core;
  dial: Dial;
  screen: Screen;
  intent: Intent;
  focus: Focus;
  lab: Lab;
  options: Store<Options>;
  projector?: boolean;
  watching?: boolean;
  failed(failure: Failure): void;
}

/** The player's time in one room, through every match and reconnection. */
export class Session {
  readonly state = new Store<RoomState>({
    match: undefined,
    module: undefined,
    members: [],
    settings: undefined,
    people: {},
  });
  readonly log = new Log();
  readonly spotlight = new Spotlight();
  readonly uplink: Uplink;
  readonly mutes: Mutes;
  readonly talk: Talk;
  readonly replays: Replays;
  fps = 0;

  private readonly loop = new FrameLoop((now, dt) => this.frame(now, dt));
  private readonly everySecond = setInterval(() => this.report(), 1000);
  private readonly drawn = new LastFrame();
  private readonly byPlayer = new Map<number, Member>();
  /** The player's choices in the last match that was on screen. They outlast matches that end before they load. */
  private carried: Request[] = [];
  /** Whether they have been sent to the current match. */
  private choicesSent = false;
  /** Which round is on screen, or on its way there. */
  private shown = "";
  private counted: Counted | undefined;
  /** The members, in the colours that the host sent. */
  private roster: readonly Member[] = [];
  private readonly unwatchOptions: () => void;
  private seconds = 0;
  private ended = false;
  private goodbye: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly parts: SessionParts) {
    this.uplink = new Uplink({ ...parts, failed: (failure) => this.fail(failure) });
    this.mutes = new Mutes(getLocalStorage, parts.code);
    this.talk = new Talk(this, parts.screen, () => this.scenery());
    this.replays = new Replays({ ...parts, log: this.log });
    const recolor = onChange<Palette>(() => this.setRoster(this.roster));
    this.unwatchOptions = parts.options.watch(({ palette }) => recolor(palette));
  }

  get code(): string {
    return this.parts.presentCode();
  }

  get you(): Member | undefined {
    return this.state.value.members.find((member) => member.you);
  }

  /** The poses of the live game, also while the screen shows a replay. */
  get lastFrame(): LastFrame {
    if (!this.replays.live && this.parts.screen.view)
      this.drawn.keep(this.parts.core.peek(this.uplink.roomTime(performance.now())));
    return this.drawn;
  }

  /** The player has come only to watch. */
  get watching(): boolean {
    return this.parts.watching === true;
  }

  /** The player teaches a class from this page, which then does not draw the match. */
  get atDesk(): boolean {
    return this.you?.teacher === true && !this.parts.projector;
  }

  /** One of the leader's lists. It is empty for anyone else, since the host does not keep theirs up to date. */
  people(list: People["list"]): readonly Person[] {
    return (this.you?.leader && this.state.value.people[list]) || [];
  }

  /** Hides a member's chat from this player, or shows what they write from now on. */
  mute(id: number, muted: boolean): void {
    this.mutes.set(id, muted);
    if (muted) this.log.erase(id);
  }

  stats(): NetStats {
    return this.parts.core.stats(this.uplink.roomTime(performance.now()));
  }

  scenery(): Piece[] {
    return this.parts.core.scenery();
  }

  request(request: Request): void {
    this.uplink.request(request);
  }

  /** Sends a request once the player is in the room. */
  requestOnArrival(request: Request): void {
    const unwatch = this.state.watch(() => {
      if (!this.you) return;
      unwatch();
      this.request(request);
    });
  }

  /** What the host has counted of the player in this match. */
  tally(): Tally {
    return this.counted?.counts ?? {};
  }

  statistics(): Statistics {
    return new Statistics(getLocalStorage, this.state.value.match?.game ?? "");
  }

  /** Repeating it adds nothing, keeps the match among the recent ones, and mends a write that another tab has overwritten. */
  saveTally(): void {
    if (!this.counted) return;
    const { game, match, counts } = this.counted;
    new Statistics(getLocalStorage, game).record(`${this.parts.code}/${match}`, counts);
  }

  /** Forwards a packet from the core to the host. */
  send(channel: Channel, packet: Packet): void {
    this.uplink.send(channel, packet);
  }

  /** Handles a notice from the core. */
  notice(notice: Notice): void {
    if (notice.type === "closed") this.uplink.hostClosed(notice.reason);
    // The last counts of a player who leaves come after the session has ended.
    if (notice.type === "tally") {
      this.counted = notice;
      this.saveTally();
    }
    if (this.ended) return;
    switch (notice.type) {
      case "foreign":
        this.shown = "";
        this.replays.offer(undefined);
        this.state.update({ module: undefined });
        break;
      case "start":
        this.start(notice);
        break;
      case "replay":
        this.replays.offer(notice.replay ?? undefined);
        break;
      case "roster":
        this.setRoster(notice.members);
        break;
      case "settings":
        this.parts.intent.aim.assist.allowed = notice.settings.aimAssist;
        this.state.update({ settings: notice.settings });
        break;
      case "evening":
      case "pass":
      case "poll":
      case "table":
      case "class":
      case "lesson":
      case "register":
      case "result": {
        const { type: _, ...news } = notice;
        this.state.update(news);
        break;
      }
      case "people":
        this.state.update({ people: { ...this.state.value.people, [notice.list]: notice.people } });
        break;
      case "line":
        this.uplink.chat.heard(notice.number);
        this.log.hear(
          notice,
          this.state.value.members.find(({ id }) => id === notice.id)?.color,
          this.mutes.has(notice.id),
        );
        break;
      case "emote":
      case "ping":
        this.talk.hear(notice);
        break;
      case "refused": {
        const words = this.uplink.chat.refused(notice);
        if (words) this.log.add("refused", words);
        break;
      }
    }
  }

  /** Gives the seat up. */
  leave(): void {
    this.end();
    this.request({ verb: "leave" });
    if (this.uplink.live) this.goodbye = setTimeout(() => this.uplink.close(), goodbyeMs);
    else this.uplink.close();
  }

  private frame(now: number, dt: number): void {
    const { core, screen, intent, lab } = this.parts;
    const stopped = this.state.value.class?.paused;
    intent.advance(stopped ? 0 : dt);
    this.uplink.advance(now);
    const time = this.uplink.roomTime(now);
    lab.sample(now, core.stats(time));
    if (!screen.view) return;
    const frame = core.draw(time);
    if (!Number.isNaN(frame.facing)) intent.spawned(frame.facing);
    if (frame.view === "live") this.drawn.keep(frame.poses);
    this.spotlight.direct(frame);
    this.replays.draw(frame, intent.controls, stopped || this.uplink.state.value.paused ? 0 : dt);
    this.talk.draw(frame, dt);
    intent.aim.scale = this.replays.live ? screen.view.lookScale() : 0;
  }

  private report(): void {
    this.fps = this.loop.measureRate();
    this.request({ verb: "fps", value: this.fps });
    if (++this.seconds % resaveSeconds === 0) this.saveTally();
  }

  private start(match: Start): void {
    // A reconnection begins the same round again, whose view is already up.
    // A restart keeps the seed, and two rounds begin at one tick in a pause.
    const round = `${match.seed}/${match.began}/${match.round}`;
    this.replays.offer(
      undefined,
      round === this.shown ? "The connection was lost, which ended the replay." : undefined,
    );
    if (round === this.shown) return;
    this.shown = round;
    this.drawn.clear();
    this.carryChoices(match.game);
    this.display(match);
  }

  private display(match: Start | undefined): void {
    this.state.update({ match, module: undefined });
    if (this.atDesk || !match) this.parts.screen.clear();
    else this.show(match).catch((error) => this.fail(Failure.from(error, "graphics")));
  }

  /** Keeps the player's choices, such as paintball's Peaceful mode, through a restart of the same game. */
  private carryChoices(nextGame: string): void {
    const { match, module } = this.state.value;
    const { view } = this.parts.screen;
    this.choicesSent = false;
    if (match?.game !== nextGame) this.carried = [];
    else if (module && view) {
      const choosable = module.commands.filter((command) => "choices" in command);
      this.carried = choosable.map(({ command }) => ({ verb: "command", text: command, value: view.chosen(command) }));
    }
  }

  private async show({ game, map, questions = [] }: Start): Promise<void> {
    const { core, screen, intent, focus } = this.parts;
    const { replays } = this;
    intent.controls.choice = 0;
    const showing = await screen.show(game, {
      map,
      scenery: core.scenery(),
      questions,
      demo: false,
      input: new PlayerInput(intent, focus, () => replays.live),
      member: (player) => replays.member(player) ?? this.byPlayer.get(player),
      announce: (text) => replays.live && this.log.add("event", text),
      request: (request) => replays.live && this.request(request),
    });
    if (!showing) return;
    intent.bind(showing.module, (action) => screen.view?.pressed(action));
    // A television or a streaming program may allow sound without a gesture.
    if (this.watching) screen.resumeSound();
    this.state.update({ module: showing.module });
  }

  private setRoster(roster: readonly Member[]): void {
    const { palette } = this.parts.options.value;
    const members = roster.map((member) => ({ ...member, color: memberColor(member, palette) }));
    this.roster = roster;
    this.byPlayer.clear();
    for (const member of members) if (member.player >= 0) this.byPlayer.set(member.player, member);
    this.spotlight.setRoster(members);
    const wasAtDesk = this.atDesk;
    this.state.update({ members });
    if (this.atDesk !== wasAtDesk) this.display(this.state.value.match);
    if (this.choicesSent || (this.you?.player ?? -1) < 0) return;
    this.choicesSent = true;
    for (const choice of this.carried) this.request(choice);
  }

  private fail(failure: Failure): void {
    clearTimeout(this.goodbye);
    this.uplink.close();
    if (this.ended) return;
    this.end();
    this.parts.failed(failure);
  }

  private end(): void {
    if (this.ended) return;
    this.ended = true;
    clearInterval(this.everySecond);
    this.unwatchOptions();
    this.replays.close();
    this.loop.stop();
    this.parts.screen.clear();
  }
}
