import type { MountOptions } from "../../api";
import { isOfflineCode, newOfflineCode, readCode, readOwnerKey } from "../../net/code";
import { EarlySocket } from "../../net/early-socket";
import { Failure, Knocked } from "../../net/failure";
import type { Dial } from "../../net/link";
import { createRoom, type NewRoom, openSocket } from "../../net/rooms";
import type { Focus } from "../../sdk/input/focus";
import type { Intent } from "../../sdk/input/intent";
import { inventName, tidyName } from "../../sdk/store/names";
import type { Options } from "../../sdk/store/options";
import { Store } from "../../sdk/store/store";
import { hostCode, loadCore } from "../../wasm/load";
import type { Core } from "../../wasm/types";
import { defaultGame } from "../games";
import type { KnownRooms, Seat } from "../store/known-rooms";
import type { Seats, SeatWish } from "../store/seats";
import { type ConnectOptions, type Destination, lookInto, openConnector, type Reach, reachOf } from "./connectors";
import { DemoMatch } from "./demo-match";
import type { Lab } from "./lab";
import { type Outlook, outlookOf } from "./outlook";
import { RoomFinder } from "./room-finder";
import { loadGame, prepareGame, type Screen } from "./screen";
import { Session } from "./session";
import { SessionLifecycle } from "./session-lifecycle";
import { Stay } from "./stay";
import { findMissingFeature } from "./support";
import { ownPage, Upgrade } from "./upgrade";

/** A room to be made. `plan` is the minutes of a ready-made playlist, which its maker asks for on arriving. */
export type RoomRequest = NewRoom & { game: string; plan?: number };

/** What a player may bring to a join. */
export interface JoinWish extends SeatWish {
  password?: string;
  knock?: boolean;
  watch?: boolean;
}

/** A join that failed, or a session that ended in an error. `request` is the room that could not be made. */
export interface JoinFailure {
  code: string;
  failure: Failure;
  request?: RoomRequest;
  /** The seat that was tried. */
  seat?: Seat;
  retry(change?: JoinWish): void;
}

/** Where the player is. An empty code means no room in particular. */
export type Place =
  | { at: "front"; code: string }
  | { at: "classes"; code: "" }
  | { at: "joining"; code: string }
  | { at: "room"; code: string; session: Session }
  | ({ at: "failed" } & JoinFailure);

export interface LobbyParts extends ConnectOptions {
  /** Stands in for the remembered name until the player types another. */
  name: string;
  /** The document is Volley's own, and may be reloaded when the server has been upgraded. */
  reload?: boolean;
  /** This window shows its owner's class to the room. */
  projector?: boolean;
  options: Store<Options>;
  seats: Record<Reach, Seats>;
  screen: Screen;
  intent: Intent;
  focus: Focus;
  lab: Lab;
}

/** A try at getting into a room. */
interface Attempt extends Pick<JoinFailure, "code" | "request"> {
  wish?: JoinWish;
  lookAhead(wish?: JoinWish): Promise<Outlook> | Outlook;
  find(): Promise<Destination> | Destination;
}

/** Takes the player from the front page into a room, and out again. */
export class Lobby {
  readonly state = new Store<{ place: Place }>({ place: { at: "front", code: "" } });
  /** What keeps this browser from playing at all. */
  readonly missing = findMissingFeature();
  /** The server's rooms that this browser owns or has played in. */
  readonly rooms: KnownRooms;
  /** A mount with no server has none. */
  readonly finder: RoomFinder | undefined;
  private readonly upgrade: Upgrade | undefined;
  private readonly early = new EarlySocket((code) => openSocket(this.parts.server ?? "", code));
  private wantedName: string;
  /** The name in the mount's options, which also says whose seat to take. */
  private askedName: string | undefined;
  /** A name has been typed outside a room, and replaces the one that the next room remembers. */
  private renamed = false;
  private demo: DemoMatch | undefined;
  private stay: Stay | undefined;
  private lifecycle: SessionLifecycle | undefined;
  /** A listener to the state may close the lobby in the middle of any step. */
  private closed = false;
  /** The server's password for making rooms, which is kept for as long as the page. */
  private createPassword: string | undefined;

  constructor(private readonly parts: LobbyParts) {
    const { name, options, server, reload, seats } = parts;
    this.askedName = tidyName(name) || undefined;
    this.wantedName = this.askedName ?? options.value.name;
    this.rooms = seats.server.rooms;
    if (server !== undefined) this.finder = new RoomFinder(server, seats.server);
    if (reload && server) this.upgrade = new Upgrade(server, ownPage(server), () => sessionStorage);
  }

  get session(): Session | undefined {
    const { place } = this.state.value;
    return place.at === "room" ? place.session : undefined;
  }

  /** In a room this is the name that the host gave, which may have a number added or be an earlier one. */
  get name(): string {
    const { place } = this.state.value;
    const remembered = place.at === "front" && place.code && !this.renamed && this.usualSeat(place.code)?.name;
    return this.session?.you?.name ?? (remembered || this.wantedName);
  }

  /** The player is waiting for the leader of a locked room to let them in. */
  get knocking(): boolean {
    return this.session !== undefined && this.stay?.knocking === true;
  }

  /** The seat that a room's plain link leads back to. */
  usualSeat(code: string): Seat | undefined {
    return this.parts.seats.server.usual(code);
  }

  /** Somebody else is at this browser: whoever had that seat, or a newcomer, who inherits no seat and no key. */
  changePerson(seat?: Seat): void {
    const { seats, options } = this.parts;
    seats.server.changePerson(seat?.person);
    seats.browser.changePerson();
    this.askedName = undefined;
    this.renamed = false;
    this.wantedName = seat?.name ?? inventName();
    options.update({ name: this.wantedName });
    this.state.update({ place: { at: "front", code: this.state.value.place.code } });
  }

  /** Whether the attempt that failed for want of a password gave one. */
  triedPassword({ code }: Failure): boolean {
    return Boolean(code === "create_password" ? this.createPassword : this.stay?.parts.password);
  }

  /** The key of the room in play, if this player is its owner. Somebody else in the same browser is not. */
  get ownerKey(): string | undefined {
    return this.session && this.stay?.ownerKey;
  }

  /** Dials again in the same session, so that a new owner's key is shown to the host. */
  rejoin(): void {
    this.lifecycle?.rejoin();
  }

  rename(typed: string): void {
    const name = tidyName(typed);
    if (!name || name === this.name) return;
    this.wantedName = name;
    this.renamed = !this.session;
    this.parts.options.update({ name });
    this.session?.request({ verb: "rename", text: name });
  }

  /** The code in a link or typed text. Any owner's key in it is kept once the server has confirmed it. */
  readLink(text: string): string {
    const [code, ownerKey] = [readCode(text), readOwnerKey(text)];
    if (code && ownerKey) this.finder?.offerKey(code, ownerKey);
    return code;
  }

  /** Takes up an owner's link in a page that is open already. A player who is in that room stays there. */
  openAsOwner(code: string): void {
    const { session, stay } = this;
    const promote = () => {
      if (this.session !== session || !stay) return;
      stay.takeOfferedKey();
      this.rejoin();
    };
    // The key is tried again at the next look-up if this one fails.
    if (session?.code === code) this.finder?.find(code).then(promote, () => undefined);
    else this.join(code);
  }

  /** Goes where a mount's options ask. */
  begin({ room = "", name, game, watch }: Pick<MountOptions, "room" | "name" | "game" | "watch">): void {
    const { server, socket, seats } = this.parts;
    const code = this.readLink(room);
    if (watch && (code || socket)) this.join(code, { watch, ifHeld: "another" });
    else if (socket) this.join(code);
    else if (code && server === undefined) this.playOffline(game ?? defaultGame, code);
    else if (code && this.parts.projector && this.rooms.ownerKey(code)) this.join(code, { asOwner: true });
    else if (code && (name || seats.server.ofTab(code) || isOfflineCode(code))) this.join(code);
    else if (!code && game) this.create({ game });
    else this.front(code);
  }

  /** Shows the front page, as an invitation if there is a code. Any seat is given up. */
  front(code = ""): void {
    this.leave();
    this.parts.focus.pointer.unlock();
    this.parts.focus.setWatching(false);
    this.state.update({ place: { at: "front", code } });
    // The match behind the page needs the host's core, which a guest on a slow link should not wait behind.
    if (!this.missing && !code && !this.closed)
      this.demo ??= new DemoMatch(defaultGame, this.parts.screen, prepareGame(defaultGame));
  }

  /** Shows a teacher their classes. Any seat is given up. */
  classes(): void {
    this.leave();
    this.stopDemo();
    this.state.update({ place: { at: "classes", code: "" } });
  }

  /** Shows the front page, and holds any seat and any offline match as a reload does, since Back is easily pressed by mistake. */
  stepOut(): void {
    const { session, stay } = this;
    this.occupy(false);
    this.front();
    if (session && stay) stay.parts.seats.sit(stay.code, stay.seat);
  }

  /** Makes a room and joins it. With no server it is an offline one. */
  create(request: RoomRequest): void {
    const { server } = this.parts;
    if (server === undefined) {
      this.playOffline(request.game);
      return;
    }
    const find = async () => {
      // The server waits only so long for a tab that has said it will host.
      if (request.tab) await hostCode.module();
      const room = { ...request, plan: undefined, createPassword: this.createPassword };
      const { code, secret, ownerKey } = await createRoom(server, room);
      if (ownerKey) {
        this.rooms.update(code, { title: request.title, game: request.game, keep: request.keep, class: request.class });
        this.parts.seats.server.own(code, ownerKey);
      }
      return { code, secret };
    };
    // A drop-in room may be one that another tab is in.
    const wish: JoinWish = { password: request.password, ifHeld: "another" };
    void this.enter({ code: "", request, wish, lookAhead: () => ({ game: request.game }), find });
  }

  /**
   * Starts a game with bots in this tab, from wherever the player is, a failed join included. With a code, a room of
   * that code in another tab is joined instead.
   */
  playOffline(game: string, code?: string): void {
    // A room that has been there before may play another game.
    const lookAhead = () => Promise.all([hostCode.module(), code ?? loadGame(game)]).then(() => ({ game }));
    const find = () => ({ code: code ?? newOfflineCode(), setup: { game }, brandNew: !code });
    void this.enter({ code: code ?? "", lookAhead, find });
  }

  join(code: string, wish?: JoinWish): void {
    const find = () => ({ code: this.parts.socket ? code : this.parts.seats.server.presentCode(code) });
    void this.enter({ code, wish, lookAhead: (wish) => this.lookUp(code, wish), find });
  }

  /** A watcher joins their room's game, as its plain link would have them do. */
  stopWatching(): void {
    if (this.session) this.join(this.session.code, { password: this.stay?.parts.password || undefined });
  }

  /** Joins in a seat that somebody at this browser has had, under the name that it has. */
  joinAs(code: string, seat: Seat): void {
    if (seat.person !== this.parts.seats.server.person) this.changePerson(seat);
    this.renamed = false;
    this.join(code, { seat });
  }

  /** Ends an invitation that has turned out to lead nowhere. */
  disappoint(code: string, failure: Failure): void {
    const { place } = this.state.value;
    if (place.at === "front" && place.code === code) this.fail({ code, failure, retry: () => this.front(code) });
  }

  /** Stores whether this page is using its seat. It is not while the page reloads or unloads. */
  occupy(occupied: boolean): void {
    const { session, stay } = this;
    if (!session || !stay) return;
    session.saveTally();
    if (occupied) stay.resume();
    else stay.release();
    this.lifecycle?.suspend(!occupied);
  }

  close(): void {
    this.closed = true;
    const { socket } = this.parts;
    // A connector that has a session is closed by its lifecycle, after the leave request is sent.
    if (typeof socket === "object" && !this.session) socket.close();
    this.leave();
    this.stopDemo();
    this.state.update({ place: { at: "front", code: "" } });
  }

  /** A room that cannot be looked up says why when it is dialled. */
  private async lookUp(code: string, wish: JoinWish = {}): Promise<Outlook> {
    const { socket, seats } = this.parts;
    if (socket || isOfflineCode(code) || !this.finder) return {};
    this.dialEarly({ code: seats.server.presentCode(code) });
    const room = await this.finder.find(code).catch((error) => Failure.from(error, "unreachable"));
    const known = wish.seat || seats.server.knows(code) || seats.server.forWatching().knows(code);
    return outlookOf(room, known ? undefined : wish);
  }

  private dialEarly(destination: Destination): void {
    if (reachOf(this.parts, destination) === "server" && !destination.secret) this.early.dial(destination.code);
  }

  private leave(): void {
    const { session, stay } = this;
    this.early.close();
    session?.leave();
    stay?.release();
    if (session) stay?.parts.seats.standUp(session.code);
    this.lifecycle = undefined;
  }

  private stopDemo(): void {
    this.demo?.stop();
    this.demo = undefined;
  }

  private async enter(attempt: Attempt): Promise<void> {
    const { code, request, wish } = attempt;
    const joining: Place = { at: "joining", code };
    this.leave();
    this.stopDemo();
    const watch = wish?.watch === true;
    this.parts.focus.setWatching(watch);
    this.state.update({ place: joining });
    try {
      // Rejected later rather than thrown now, so that the caller of `mount` has had time to listen.
      if (this.missing) await Promise.reject(new Failure(this.missing));
      const retry = (change?: JoinWish) => void this.enter({ ...attempt, wish: { ...wish, ...change } });
      const outlook = await attempt.lookAhead(wish);
      if (this.state.value.place !== joining) return;
      if (outlook.refusal) {
        // The download goes on while the player types a password, or decides to knock.
        if (outlook.game) void prepareGame(outlook.game);
        this.stay = undefined;
        return this.fail({ code, failure: outlook.refusal, retry });
      }
      const game = outlook.game || defaultGame;
      loadGame(game).catch(() => undefined);
      let session: Session | undefined;
      const loaded = loadCore(game, {
        send: (channel, packet) => session?.send(channel, packet),
        notice: (notice) => session?.notice(notice),
      });
      const found = Promise.resolve(attempt.find()).then((destination) => {
        if (this.state.value.place === joining) this.dialEarly(destination);
        return destination;
      });
      const [destination, core] = await Promise.all([found, loaded]);
      if (this.state.value.place !== joining) return;
      const usual = this.parts.seats[reachOf(this.parts, destination)];
      const seats = watch ? usual.forWatching() : usual;
      const { seat, hold } = await seats.claim(destination.code, { name: this.askedName, ...wish });
      if (this.state.value.place !== joining) hold?.release();
      else if (!hold) this.fail({ code, seat, failure: new Failure("elsewhere"), retry });
      else {
        const password = wish?.password ?? seats.storedPassword(destination.code) ?? "";
        const displaced = () => session?.uplink.hostClosed("replaced");
        const knock = wish?.knock === true;
        session = this.sit(
          destination,
          new Stay({ ...destination, seats, seat, hold, password, knock, watch, displaced }),
          core,
        );
        if (request?.plan) session.requestOnArrival({ verb: "plan", value: request.plan });
      }
    } catch (error) {
      if (this.state.value.place !== joining) return;
      const retry = (change?: JoinWish) => {
        this.createPassword = change?.password ?? this.createPassword;
        void this.enter(attempt);
      };
      this.fail({ code, request, failure: Failure.from(error, "download"), retry });
    }
  }

  private sit(destination: Destination, stay: Stay, core: Core): Session {
    const { focus } = this.parts;
    const { name: remembered, askedName } = stay.seat;
    const { watch } = stay.parts;
    const renamed = !watch && this.renamed && (askedName === undefined || askedName === this.askedName);
    // The room names a watcher, which leaves the player's own name free for them.
    const usualName = watch ? "" : this.wantedName;
    const firstName = renamed ? this.wantedName : remembered || askedName || usualName;
    let session: Session | undefined;
    const connector = openConnector({ ...this.parts, early: this.early }, destination, {
      core,
      password: stay.parts.password,
      name: () => session?.you?.name ?? firstName,
      identity: () => stay.identity(),
      warned: (restart) => this.session === session && session?.uplink.restart.show(restart),
      admitted: (pass) => {
        if (this.session !== session) return;
        stay.admitted(pass);
        session?.uplink.state.update({ invite: pass.invite });
      },
    });
    const dial: Dial = (listener) => {
      const failed = (why: Failure) => listener.failed(why.code === "locked" && stay.knocking ? new Knocked() : why);
      return connector.dial({ ...listener, failed });
    };
    const started: Session = new Session({
      ...this.parts,
      code: stay.firstCode,
      watching: watch,
      presentCode: () => stay.code,
      core,
      dial,
      failed: (failure) => void this.leaveAfterFailure(started, stay, failure),
    });
    session = started;
    started.state.watch(({ match }) => {
      if (!started.you) return;
      if (renamed) this.renamed = false;
      stay.shown(started.you.name, match?.game);
    });
    if (renamed && remembered && remembered !== firstName) started.request({ verb: "rename", text: firstName });
    this.stay = stay;
    this.lifecycle = new SessionLifecycle(started, connector, focus, () => void this.upgrade?.check(stay.code));
    focus.enter("play");
    this.state.update({ place: { at: "room", code: stay.code, session: started } });
    return started;
  }

  private async leaveAfterFailure(session: Session, stay: Stay, cause: Failure): Promise<void> {
    const { code, seat, knocking } = stay;
    stay.release();
    // A ticket proves that the room existed, so it has ended since.
    const ended = cause.code === "unknown_room" && seat.ticket !== undefined;
    const failure = ended ? new Failure("ended") : await lookInto(cause, this.parts, code);
    const retry = (change?: JoinWish) =>
      this.join(code, { seat, password: stay.parts.password, knock: knocking, watch: stay.parts.watch, ...change });
    if (this.session === session) this.fail({ code, seat, failure, retry });
  }

  private fail(joinFailure: JoinFailure): void {
    this.early.close();
    this.lifecycle = undefined;
    this.state.update({ place: { at: "failed", ...joinFailure } });
    this.parts.focus.pointer.unlock();
    void this.upgrade?.failed(joinFailure.failure.code, joinFailure.code);
  }
}
