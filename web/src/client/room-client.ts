import { layouts } from "../generated/layouts";
import { Connection } from "../net/connection";
import { Failure, type FailureCode, failureByReason } from "../net/failure";
import { openSocket } from "../net/rooms";
import { type Caller, ServerLink } from "../net/server-link";
import { newToken } from "../net/token";
import type { Controls, Member } from "../sdk/frame";
import { loadCore } from "../wasm/load";
import type { Core, Notice } from "../wasm/types";
import type { Client, ClientControls, ClientFrame, Match } from "./api";
import { namePoses } from "./poses";

/** How long the leave request may take to reach the host before the connection closes anyway. */
const goodbyeMs = 2000;

interface Destination {
  server: string;
  code: string;
  /** The game whose core is fetched first. */
  game: string;
  name: string;
  password: string;
}

/** A player's time in one room. It never hosts, and stores nothing. */
export class RoomClient implements Client {
  match: Match = { game: "", map: "", scenery: [] };
  members: readonly Member[] = [];
  readonly closed = new Promise<FailureCode | "left">((resolve) => {
    this.ended = resolve;
  });

  declare private ended: (reason: FailureCode | "left") => void;
  private core!: Core;
  private connection!: Connection;
  private readonly controls: Controls = { buttons: 0, right: 0, forward: 0, yaw: 0, pitch: 0, choice: 0 };
  private left = false;

  static join(to: Destination): Promise<Client> {
    return new Promise((resolve, reject) => {
      const client: RoomClient = new RoomClient(to.code, () => resolve(client), reject);
      client.open(to).catch((error) => reject(Failure.from(error, "download")));
    });
  }

  private constructor(
    readonly room: string,
    private readonly begun: () => void,
    private readonly refused: (failure: Failure) => void,
  ) {}

  setControls({ buttons, ...axes }: Partial<ClientControls>): void {
    const known = this.layout?.buttons ?? [];
    const unknown = buttons?.find((button) => !known.includes(button));
    if (unknown !== undefined)
      throw new Error(`${this.match.game} has no button ${unknown}, only: ${known.join(", ")}`);
    Object.assign(this.controls, axes);
    if (buttons) this.controls.buttons = buttons.reduce((bits, button) => bits | (1 << known.indexOf(button)), 0);
  }

  frame(): ClientFrame {
    const now = performance.now();
    this.advance(now);
    const { you, facing, poses, cues } = this.core.draw(now);
    const kinds = this.layout?.kinds ?? [];
    return { you, facing, poses: namePoses(poses, kinds), cues: namePoses(cues, kinds) };
  }

  close(): void {
    if (this.left) return;
    this.left = true;
    this.connection.leave();
    if (this.connection.live) this.core.request({ verb: "leave" });
    setTimeout(() => this.connection.close(), goodbyeMs);
    this.ended("left");
  }

  private get layout() {
    return layouts.find(({ game }) => game === this.match.game);
  }

  private async open({ server, code, game, name, password }: Destination): Promise<void> {
    this.core = await loadCore(game, {
      send: (channel, packet) => this.connection.send(channel, packet),
      notice: (notice) => this.notice(notice),
    });
    const identity: ReturnType<Caller["identity"]> = { token: newToken() };
    const caller: Caller = {
      core: this.core,
      open: () => openSocket(server, code),
      identity: () => identity,
      name: () => name,
      password,
      transport: undefined,
      admitted: ({ ticket }) => Object.assign(identity, { ticket }),
    };
    const ignore = () => undefined;
    this.connection = new Connection((listener) => new ServerLink(caller, listener), {
      seated: ignore,
      routed: ignore,
      paused: ignore,
      health: ignore,
      fresh: () => this.core.reset(),
      receive: (channel, packet) => {
        const now = performance.now();
        this.core.receive(channel, packet, now);
        // Packets keep arriving while the tab is hidden, so inputs keep leaving.
        this.advance(now);
      },
      failed: (failure) => {
        failure.message ||= `cannot play in the room ${code}: ${failure.code}`;
        this.refused(failure);
        this.ended(failure.code);
      },
    });
  }

  private advance(now: number): void {
    if (this.connection.live && !this.left) this.core.advance(now, this.controls);
  }

  private notice(notice: Notice): void {
    if (notice.type === "start") {
      this.match = { game: notice.game, map: notice.map, scenery: this.core.scenery() };
      this.begun();
    } else if (notice.type === "roster") {
      this.members = notice.members;
    } else if (notice.type === "closed") {
      this.connection.hostClosed(new Failure(failureByReason[notice.reason]));
    }
  }
}
