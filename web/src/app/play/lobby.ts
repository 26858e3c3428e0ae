import type { MountOptions } from "../../api";
import { isOfflineCode, newOfflineCode, readCode } from "../../net/code";
import { Failure } from "../../net/failure";
import { createRoom, findRoom, type NewRoom } from "../../net/rooms";
import { newToken } from "../../net/token";
import type { Focus } from "../../sdk/input/focus";
import type { Intent } from "../../sdk/input/intent";
import { tidyName } from "../../sdk/store/names";
import type { Options } from "../../sdk/store/options";
import { Store } from "../../sdk/store/store";
import { hostCode, loadCode, loadCore } from "../../wasm/load";
import type { Core } from "../../wasm/types";
import { defaultGame } from "../games";
import { KnownRooms } from "../store/known-rooms";
import type { SeatCredentials, SeatStore } from "../store/seats";
import { type ConnectOptions, type Destination, lookInto, openConnector } from "./connectors";
import { DemoMatch } from "./demo-match";
import type { Lab } from "./lab";
import { loadGame, type Screen } from "./screen";
import { Session } from "./session";
import { SessionLifecycle } from "./session-lifecycle";
import { findMissingFeature } from "./support";
import { ownPage, Upgrade } from "./upgrade";

/** A room to be made. */
export type RoomRequest = NewRoom & { game: string };

/** A join that failed, or a session that ended in an error. `request` is the room that could not be made. */
export interface JoinFailure {
  code: string;
  failure: Failure;
  request?: RoomRequest;
  retry(password?: string): void;
}

/** Where the player is. An empty code means no room in particular. */
export type Place =
  | { at: "front"; code: string }
  | { at: "joining"; code: string }
  | { at: "room"; code: string; session: Session }
  | ({ at: "failed" } & JoinFailure);

export interface LobbyParts extends ConnectOptions {
  /** Stands in for the remembered name until the player types another. */
  name: string;
  /** The document is Volley's own, and may be reloaded when the server has been upgraded. */
  reload?: boolean;
  options: Store<Options>;
  seats: SeatStore;
  screen: Screen;
  intent: Intent;
  focus: Focus;
  lab: Lab;
}

/** A try at getting into a room. */
interface Attempt extends Pick<JoinFailure, "code" | "request"> {
  password?: string;
  /** The game to fetch first. The room may turn out to play another. */
  game(): Promise<string> | string;
  find(): Promise<Destination> | Destination;
}

/** Fetches a game's core and drawing code ahead of need. A failure is reported to whoever comes to use them. */
export async function prepareGame(game: string): Promise<void> {
  await Promise.allSettled([loadCode(game), loadGame(game)]);
}

/** Takes the player from the front page into a room, and out again. */
export class Lobby {
  readonly state = new Store<{ place: Place }>({ place: { at: "front", code: "" } });
  /** What keeps this browser from playing at all. */
  readonly missing = findMissingFeature();
  readonly rooms: KnownRooms;
  private readonly upgrade: Upgrade | undefined;
  private wantedName: string;
  private demo: DemoMatch | undefined;
  private seat: SeatCredentials | undefined;
  private lifecycle: SessionLifecycle | undefined;
  /** A listener to the state may close the lobby in the middle of any step. */
  private closed = false;
  /** The server's password for making rooms, which is kept for as long as the page. */
  private createPassword: string | undefined;

  constructor(private readonly parts: LobbyParts) {
    const { name, options, server, reload } = parts;
    this.wantedName = tidyName(name) || options.value.name;
    this.rooms = new KnownRooms(() => localStorage, server ?? "");
    if (reload && server) this.upgrade = new Upgrade(server, ownPage(server), () => sessionStorage);
  }

  get session(): Session | undefined {
    const { place } = this.state.value;
    return place.at === "room" ? place.session : undefined;
  }

  /** In a room this is the name that the host gave, which may have a number added or be an earlier one. */
  get name(): string {
    return this.session?.you?.name ?? this.wantedName;
  }

  /** Whether the attempt that failed for want of a password gave one. */
  triedPassword({ code }: Failure): boolean {
    return Boolean(code === "create_password" ? this.createPassword : this.seat?.password);
  }

  /** The key of the room in play, if this player is its owner. Somebody else in the same browser is not. */
  get ownerKey(): string | undefined {
    return this.session && this.rooms.ownerKey(this.session.code);
  }

  /** Dials again in the same session, so that a new owner's key is shown to the host. */
  rejoin(): void {
    this.lifecycle?.rejoin();
  }

  rename(typed: string): void {
    const name = tidyName(typed);
    if (!name || name === this.name) return;
    this.wantedName = name;
    this.parts.options.update({ name });
    this.session?.request({ verb: "rename", text: name });
  }

  /** Goes where a mount's options ask. */
  begin({ room = "", name, game }: Pick<MountOptions, "room" | "name" | "game">): void {
    const { server, socket, seats } = this.parts;
    const code = readCode(room);
    if (socket) this.join(code);
    else if (code && server === undefined) this.playOffline(game ?? defaultGame, code);
    else if (code && (name || seats.find(code) || isOfflineCode(code))) this.join(code);
    else if (!code && game) this.create({ game });
    else this.front(code);
  }

  /** Shows the front page, as an invitation if there is a code. Any seat is given up. */
  front(code = ""): void {
    this.leave();
    this.parts.focus.pointer.unlock();
    this.state.update({ place: { at: "front", code } });
    // The match behind the page needs the host's core, which a guest on a slow link should not wait behind.
    if (!this.missing && !code && !this.closed)
      this.demo ??= new DemoMatch(defaultGame, this.parts.screen, prepareGame(defaultGame));
  }

  /** Shows the front page, and holds any seat and any offline match as a reload does, since Back is easily pressed by mistake. */
  stepOut(): void {
    const { session, seat } = this;
    this.occupy(false);
    this.front();
    if (session && seat) this.parts.seats.keep(session.code, seat, false);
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
      return createRoom(server, { ...request, createPassword: this.createPassword });
    };
    void this.enter({ code: "", request, password: request.password, game: () => request.game, find });
  }

  /**
   * Starts a game with bots in this tab, from wherever the player is, a failed join included. With a code, a room of
   * that code in another tab is joined instead.
   */
  playOffline(game: string, code?: string): void {
    // A room that has been there before may play another game.
    const hosted = () => Promise.all([hostCode.module(), code ?? loadGame(game)]).then(() => game);
    const find = () => ({ code: code ?? newOfflineCode(), setup: { game }, brandNew: !code });
    void this.enter({ code: code ?? "", game: hosted, find });
  }

  join(code: string, password?: string): void {
    void this.enter({ code, password, game: () => this.gameOf(code), find: () => ({ code }) });
  }

  /** Ends an invitation that has turned out to lead nowhere. */
  disappoint(code: string, failure: Failure): void {
    const { place } = this.state.value;
    if (place.at === "front" && place.code === code) this.fail({ code, failure, retry: () => this.front(code) });
  }

  /** Stores whether this page is using its seat. It is not while the page reloads or unloads. */
  occupy(occupied: boolean): void {
    const { session, seat } = this;
    if (!session || !seat) return;
    session.saveTally();
    this.parts.seats.keep(session.code, seat, occupied);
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
  private async gameOf(code: string): Promise<string> {
    const { server, socket } = this.parts;
    if (server === undefined || socket || isOfflineCode(code)) return defaultGame;
    return (await findRoom(server, code).catch(() => undefined))?.game ?? defaultGame;
  }

  private leave(): void {
    const { session } = this;
    session?.leave();
    if (session) this.parts.seats.forget(session.code);
    this.lifecycle = undefined;
  }

  private stopDemo(): void {
    this.demo?.stop();
    this.demo = undefined;
  }

  private async enter(attempt: Attempt): Promise<void> {
    const { code, request } = attempt;
    const joining: Place = { at: "joining", code };
    this.leave();
    this.stopDemo();
    this.state.update({ place: joining });
    try {
      // Rejected later rather than thrown now, so that the caller of `mount` has had time to listen.
      if (this.missing) await Promise.reject(new Failure(this.missing));
      const game = await attempt.game();
      loadGame(game).catch(() => undefined);
      let session: Session | undefined;
      const loaded = loadCore(game, {
        send: (channel, packet) => session?.send(channel, packet),
        notice: (notice) => session?.notice(notice),
      });
      const [destination, core] = await Promise.all([attempt.find(), loaded]);
      if (this.state.value.place === joining) session = this.sit(destination, attempt.password, core);
    } catch (error) {
      if (this.state.value.place !== joining) return;
      const retry = (typed?: string) => {
        this.createPassword = typed ?? this.createPassword;
        void this.enter(attempt);
      };
      this.fail({ code, request, failure: Failure.from(error, "download"), retry });
    }
  }

  private sit(destination: Destination, password: string | undefined, core: Core): Session {
    const { seats, focus } = this.parts;
    const { code } = destination;
    const held = seats.find(code);
    const seat: SeatCredentials = { token: newToken(), ...held, password: password ?? held?.password ?? "" };
    const connector = openConnector(this.parts, destination, {
      core,
      password: seat.password,
      name: () => this.wantedName,
      identity: () => ({ token: seat.token, ticket: seat.ticket }),
      admitted: ({ ticket }) => {
        seat.ticket = ticket;
        if (this.session === session) seats.keep(code, seat, true);
      },
    });
    const session: Session = new Session({
      ...this.parts,
      code,
      core,
      dial: (listener) => connector.dial(listener),
      failed: (failure) => void this.leaveAfterFailure(session, seat, failure),
    });
    this.seat = seat;
    this.lifecycle = new SessionLifecycle(session, connector, focus, () => void this.upgrade?.check(code));
    seats.keep(code, seat, true);
    focus.enter("play");
    this.state.update({ place: { at: "room", code, session } });
    return session;
  }

  private async leaveAfterFailure(session: Session, seat: SeatCredentials, cause: Failure): Promise<void> {
    const { code } = session;
    this.parts.seats.keep(code, seat, false);
    // A ticket proves that the room existed, so it has ended since.
    const ended = cause.code === "unknown_room" && seat.ticket !== undefined;
    const failure = ended ? new Failure("ended") : await lookInto(cause, this.parts, code);
    if (this.session === session) this.fail({ code, failure, retry: (another) => this.join(code, another) });
  }

  private fail(joinFailure: JoinFailure): void {
    this.lifecycle = undefined;
    this.state.update({ place: { at: "failed", ...joinFailure } });
    this.parts.focus.pointer.unlock();
    void this.upgrade?.failed(joinFailure.failure.code, joinFailure.code);
  }
}
