/** The types of the small client, which the server gives as /client.js. It has no renderer and no interface. */
import type { FailureCode } from "../net/failure";
import type { Member, Piece } from "../sdk/frame";

export type { FailureCode, Member, Piece };

/** Takes a seat in a room. It resolves once the host has begun a match, and rejects with an Error that has a `code`. */
export type Connect = (options?: ConnectOptions) => Promise<Client>;

export interface ConnectOptions {
  /** The server's URL. The default is the one that the code came from. */
  server?: string;
  /** A room's code. Without one, a private room of `game` is made. */
  room?: string;
  game?: string;
  name?: string;
  password?: string;
}

export interface Client {
  readonly room: string;
  /** The match in play. It is replaced when another begins, which may be of another game. */
  readonly match: Match;
  /** Everyone in the room, in the scoreboard's order. */
  readonly members: readonly Member[];
  /** Changes some of the controls. They hold until they are changed again. */
  setControls(controls: Partial<ClientControls>): void;
  /** What to draw now: the player predicted, and all else interpolated. Call it once in each animation frame. */
  frame(): ClientFrame;
  /** Resolves with the reason once the player is out of the room. Until then the client reconnects by itself. */
  readonly closed: Promise<FailureCode | "left">;
  /** Gives the seat up. */
  close(): void;
}

export interface Match {
  game: string;
  map: string;
  scenery: readonly Piece[];
}

export interface ClientControls {
  /** The stick, each axis from -1 to 1. */
  right: number;
  forward: number;
  /** Radians. A yaw of 0 looks along -Z and grows to the left; pitch grows upwards. */
  yaw: number;
  pitch: number;
  /** The names of the game's buttons that are down. */
  buttons: readonly string[];
  choice: number;
}

export interface ClientFrame {
  /** The slot of the player's own body, or -1 while they only watch. */
  you: number;
  /** The yaw that the game turns the player to in this frame, as at a spawn, or NaN. */
  facing: number;
  /** What exists, and what has happened since the last frame. */
  poses: Pose[];
  cues: Pose[];
}

export interface Pose {
  /** The name of its row in Go, such as `Player`. */
  kind: string;
  /** A player's body has the slot of that member's `player`. */
  slot: number;
  /** Changes when it is replaced, respawns or warps. */
  generation: number;
  /** The row's fields by name, such as `x`, `y`, `z` and `yaw`. */
  fields: Record<string, number>;
}
