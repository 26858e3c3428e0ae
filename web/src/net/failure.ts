import type { CloseReason } from "../wasm/types";

/** Why the signalling server turns a player away. */
export type Refusal =
  | "unknown_room"
  | "full"
  | "locked"
  | "declined"
  | "kicked"
  | "operator"
  | "replaced"
  | "password"
  | "version"
  | "invalid"
  | "no_host"
  | "ended"
  | "busy"
  | "origin";

/** What the browser lacks. */
export type MissingFeature = "graphics" | "webassembly" | "worker";

export type FailureCode =
  | Refusal
  | MissingFeature
  | "create_password"
  | "elsewhere"
  | "unreachable"
  | "lost"
  | "moved"
  | "closed"
  | "failed"
  | "download";

/** What a host's reason to end a connection means to the player. */
export const failureByReason: Record<CloseReason, FailureCode> = {
  left: "ended",
  kicked: "kicked",
  replaced: "replaced",
  silent: "lost",
  invalid: "invalid",
  ended: "ended",
  failed: "failed",
  moved: "moved",
  download: "download",
  version: "version",
};

const passing: readonly FailureCode[] = ["lost", "moved", "unreachable", "no_host", "busy"];

/** Why play cannot start or go on. The message, if any, is the detail behind the code. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    detail = "",
  ) {
    super(detail);
  }

  /** Whether the same attempt may work a moment later. */
  get passing(): boolean {
    return passing.includes(this.code);
  }

  static from(error: unknown, code: FailureCode): Failure {
    if (error instanceof Failure) return error;
    return new Failure(code, error instanceof Error ? error.message : String(error));
  }
}

/** A locked room's refusal of a player who is knocking. Its leader sees them for as long as they keep trying. */
export class Knocked extends Failure {
  constructor() {
    super("locked");
  }
}
