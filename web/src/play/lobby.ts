import { loadCore } from "../core/load";
import type { Core } from "../core/types";
import { defaultGame } from "../games/list";
import type { Focus } from "../input/focus";
import type { Intent } from "../input/intent";
import { Failure } from "../net/failure";
import { createRoom, type NewRoom } from "../net/rooms";
import { ServerLink, type Ticket } from "../net/server-link";
import { tidyName } from "../store/names";
import type { Options } from "../store/options";
import { newToken, type Seat, type Seats } from "../store/seats";
import { Store } from "../store/store";
import { Exhibit } from "./exhibit";
import type { Lab } from "./lab";
import { loadGame, type Screen } from "./screen";
import { Session } from "./session";

/** Where the player is. An empty code means no room in particular. */
export type Place =
  | { at: "front"; code: string }
  | { at: "joining"; code: string }
  | { at: "room"; code: string; session: Session }
  | { at: "failed"; code: string; failure: Failure; retry(password?: string): void };

export interface LobbyParts extends Pick<Ticket, "server" | "transport"> {
  /** Stands in for the remembered name until the player types another. */
  name: string;
  options: Store<Options>;
  seats: Seats;
  screen: Screen;
  intent: Intent;
  focus: Focus;
  lab: Lab;
}

/** A core that loads ahead of the session that will listen to it. */
class SpareCore {
  session: Session | undefined;
  readonly loaded: Promise<Core> = loadCore({
    send: (channel, packet) => this.session?.send(channel, packet),
    notice: (notice) => this.session?.notice(notice),
  });

  constructor() {
    // The failure is reported to whoever comes to use the core.
    this.loaded.catch(() => undefined);
  }
}

/** Takes the player from the front page into a room, and out again. */
export class Lobby {
  readonly state = new Store<{ place: Place }>({ place: { at: "front", code: "" } });
  private wantedName: string;
  private exhibit: Exhibit | undefined;
  private spare: SpareCore | undefined;
  private seat: Seat | undefined;
  /** The server's password for making rooms, which is kept for as long as the page. */
  private createPassword: string | undefined;

  constructor(private readonly parts: LobbyParts) {
    this.wantedName = tidyName(parts.name) || parts.options.value.name;
  }

  get session(): Session | undefined {
    const { place } = this.state.value;
    return place.at === "room" ? place.session : undefined;
  }

  /** In a room this is the host's word, which may have numbered the name or kept an earlier one. */
  get name(): string {
    return this.session?.you?.name ?? this.wantedName;
  }

  /** Whether the attempt that failed for want of a password gave one. */
  triedPassword({ code }: Failure): boolean {
    return Boolean(code === "create_password" ? this.createPassword : this.seat?.password);
  }

  rename(typed: string): void {
    const name = tidyName(typed);
    if (!name || name === this.name) return;
    this.wantedName = name;
    this.parts.options.update({ name });
    this.session?.request({ verb: "rename", text: name });
  }

  /** Shows the front page, as an invitation if there is a code. Any seat is given up. */
  front(code = ""): void {
    this.leave();
    this.parts.focus.pointer.unlock();
    this.state.update({ place: { at: "front", code } });
    this.spare ??= new SpareCore();
    this.exhibit ??= new Exhibit(
      defaultGame,
      this.parts.screen,
      Promise.all([this.spare.loaded, loadGame(defaultGame)]),
    );
  }

  /** Makes a room and joins it. */
  create(room: NewRoom & { game: string }): void {
    loadGame(room.game).catch(() => undefined);
    void this.enter("", room.password, () =>
      createRoom(this.parts.server, { ...room, createPassword: this.createPassword }),
    );
  }

  join(code: string, password?: string): void {
    void this.enter(code, password, async () => code);
  }

  /** Notes whether this page sits in its seat: it does not once it is being reloaded or left. */
  occupy(occupied: boolean): void {
    const { session, seat } = this;
    if (!session || !seat) return;
    session.saveTally();
    this.parts.seats.keep(session.code, seat, occupied);
  }

  close(): void {
    this.leave();
    this.stopExhibit();
    this.state.update({ place: { at: "front", code: "" } });
  }

  private leave(): void {
    const { session } = this;
    session?.leave();
    if (session) this.parts.seats.forget(session.code);
  }

  private stopExhibit(): void {
    this.exhibit?.stop();
    this.exhibit = undefined;
  }

  private async enter(known: string, password: string | undefined, findCode: () => Promise<string>): Promise<void> {
    this.stopExhibit();
    const spare = this.spare ?? new SpareCore();
    const joining: Place = { at: "joining", code: known };
    this.spare = undefined;
    this.state.update({ place: joining });
    try {
      const [code, core] = await Promise.all([findCode(), spare.loaded]);
      if (this.state.value.place === joining) spare.session = this.sit(code, password, core);
    } catch (error) {
      if (this.state.value.place !== joining) return;
      this.fail(known, Failure.from(error, "download"), (typed) => {
        this.createPassword = typed ?? this.createPassword;
        void this.enter(known, password, findCode);
      });
    }
  }

  private sit(code: string, password: string | undefined, core: Core): Session {
    const { seats, server, transport, focus } = this.parts;
    const held = seats.find(code);
    const seat = { token: held?.token ?? newToken(), password: password ?? held?.password ?? "" };
    const session = new Session({
      ...this.parts,
      code,
      core,
      dial: (listener) => new ServerLink({ server, transport, code, name: this.wantedName, ...seat }, listener),
      failed: (failure) => {
        seats.keep(code, seat, false);
        this.fail(code, failure, (another) => this.join(code, another));
      },
    });
    this.seat = seat;
    seats.keep(code, seat, true);
    focus.enter("play");
    this.state.update({ place: { at: "room", code, session } });
    return session;
  }

  private fail(code: string, failure: Failure, retry: (password?: string) => void): void {
    this.state.update({ place: { at: "failed", code, failure, retry } });
    this.parts.focus.pointer.unlock();
  }
}
