import { Failure } from "../../net/failure";
import { createRoom } from "../../net/rooms";
import { newToken } from "../../net/token";
import { Store } from "../../sdk/store/store";
import { loadCore } from "../../wasm/load";
import type { Core } from "../../wasm/types";
import { defaultGame } from "../games";
import { Attempt } from "./attempt";
import { type Finding, type Path, paths } from "./paths";

export interface CheckState {
  running: boolean;
  findings: Partial<Record<Path, Finding>>;
  /** Why the last run could not go on. */
  failure: Failure | undefined;
}

/** Tries each path in turn, so that it needs only one seat. */
export class Check {
  readonly state = new Store<CheckState>({ running: false, findings: {}, failure: undefined });
  private attempt: Attempt | undefined;
  private core: Core | undefined;
  /** Kept for the next run, as a server limits the rooms that one address makes. */
  private ownRoom = "";

  constructor(private readonly server: string) {}

  /** With a code, the password is that room's. Without one, it is the server's for making rooms. */
  async run(code: string, password: string): Promise<void> {
    this.state.update({ running: true, findings: {}, failure: undefined });
    try {
      this.core ??= await loadCore(defaultGame, {
        send: (channel, packet) => this.attempt?.send(channel, packet),
        notice: (notice) => this.attempt?.notice(notice),
      });
      if (!code) this.ownRoom ||= (await createRoom(this.server, { bots: 0, createPassword: password })).code;
      await this.tryPaths(this.core, code || this.ownRoom, code ? password : "");
    } catch (error) {
      this.ownRoom = "";
      this.state.update({ failure: Failure.from(error, "download") });
    }
    this.state.update({ running: false });
  }

  private async tryPaths(core: Core, code: string, password: string): Promise<void> {
    const ticket = { server: this.server, code, password, name: "Check", token: newToken() };
    const attempt = (path: Path) => {
      this.attempt = new Attempt(ticket, path, core);
      return this.attempt.finding;
    };
    for (const path of paths) {
      const finding = await attempt(path);
      this.state.update({ findings: { ...this.state.value.findings, [path]: finding } });
      // Every path starts with the socket.
      if (path === "websocket" && finding.verdict === "fails") return;
    }
    // A room holds the seat of a player who never got through, so leave by the path that works.
    if (this.attempt?.seated) await attempt("websocket");
  }
}
