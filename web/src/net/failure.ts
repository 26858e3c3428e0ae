/** Why the signalling server turns a player away. */
export type Refusal =
  "unknown_room" | "full" | "locked" | "kicked" | "password" | "version" | "invalid" | "no_host" | "ended" | "busy";

export type FailureCode =
  Refusal | "create_password" | "unreachable" | "lost" | "replaced" | "failed" | "graphics" | "download";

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
    return this.code === "lost" || this.code === "unreachable" || this.code === "no_host" || this.code === "busy";
  }

  static from(error: unknown, code: FailureCode): Failure {
    if (error instanceof Failure) return error;
    return new Failure(code, error instanceof Error ? error.message : String(error));
  }
}
