/** What a view reads of the match, and what it can ask of the room. */

/** What the player holds now. Buttons are the bits in the game's generated `Button`. */
export interface Controls {
  buttons: number;
  /** The stick, each axis from -1 to 1. */
  right: number;
  forward: number;
  /** Radians. A yaw of 0 looks along -Z and grows to the left; pitch grows upwards. */
  yaw: number;
  pitch: number;
  choice: number;
}

/** Poses or cues, read in place from the core's memory and valid until the next call into the core. */
export interface Records {
  readonly count: number;
  /** The `kind` of one of the game's generated layouts. */
  kind(record: number): number;
  /** A player's body has the slot of that member's `player`. */
  slot(record: number): number;
  /** Changes when the slot's occupant is replaced, respawns or warps. */
  generation(record: number): number;
  /** A field, by its index in the generated layout: `poses.get(i, Player.yaw)`. */
  get(record: number, field: number): number;
}

/** What a frame shows: the match as it goes on, the lead-up to the player's death, or a recording. */
export type FrameView = "live" | "killcam" | "replay";

/** Everything to draw and play in one frame. The core reuses one object. */
export interface Frame {
  /** The predicted moment, in ticks. */
  readonly now: number;
  /** The slot of the player's own body, or -1 while they only watch. In a replay, whose eyes it is seen through. */
  readonly you: number;
  /** The yaw that the game turns the player to in this frame, as at a spawn, or NaN. */
  readonly facing: number;
  readonly view: FrameView;
  /** The frame does not follow from the one before, as after a seek. */
  readonly cut: boolean;
  /** The player whom the camera should follow while `you` is -1, or -1. */
  readonly focus: number;
  /** The player watches, and is shown the match late. */
  readonly late: boolean;
  /** What exists. A player's body is of kind 1, and begins with x, y (of the feet), z and yaw. */
  readonly poses: Records;
  /** What has happened since the last frame. */
  readonly cues: Records;
}

export type Point = readonly [x: number, y: number, z: number];

/** One part of a map; `game.Piece` in Go describes the fields. */
export interface Piece {
  role: string;
  shape: "box" | "wedge";
  min: Point;
  max: Point;
  turns: number;
  mover: number;
  group: number;
  solid: boolean;
  /** For `render/heightfield.ts` to read, in a piece that is terrain. */
  ground?: { columns: number; rows: number; heights: string } | null;
}

/** One person or bot in the room. */
export interface Member {
  id: number;
  /** Their player index in the match, or -1 while they watch and queue. */
  player: number;
  name: string;
  /** From 1, or 0 in a game without teams. */
  team: number;
  /** `#rrggbb`, in the player's palette: see `memberColor`. */
  color: string;
  bot: boolean;
  you: boolean;
  leader: boolean;
  /** An owner who is connected is a leader, on each of their devices. A helper leads while no owner is there. */
  owner: boolean;
  helper: boolean;
  /** The owner or a helper of a class, who never plays. */
  teacher: boolean;
  /** They have come only to watch, and are in no queue. */
  watcher: boolean;
  /** Their connection has dropped and their seat is held. */
  away: boolean;
  down: boolean;
  /** In a class, only one's own and those of the best few are known. The others' are 0, as are their other figures. */
  score: number;
  /** That of one of a class's best few, and otherwise 0. */
  place: number;
  kills: number;
  deaths: number;
  fps: number;
  rttMs: number;
  /** The game's own scoreboard columns by name: see `ScoreboardFigures` of `game.Info` in Go. */
  figures: Readonly<Record<string, number>>;
}

export type Request =
  | { verb: "say" | "rename"; text: string }
  /** `leave` frees the seat at once. The others are the leader's. */
  | { verb: "leave" | "shuffle" | "restart" }
  /** `fps` reports the frame rate, `team` swaps. The others are the leader's; `kick` and `lead` take an id. */
  | { verb: "fps" | "team" | "kick" | "lead" | "lock" | "bots" | "skill" | "limit" | "assist" | "chat"; value: number }
  /** The leader's, by id. `admit` and `decline` answer a knock. Only the owner promotes and demotes helpers. */
  | { verb: "unkick" | "admit" | "decline" | "promote" | "demote"; value: number }
  /** The evening's: `wire.Verb` in Go describes each. All but `enter` and `vote` are the leader's. */
  | { verb: "enter" | "begin" | "hold" }
  | { verb: "vote" | "end" | "plan" | "dropEntry" | "raiseEntry"; value: number }
  | { verb: "putEntry"; text: string; value: number }
  /** Anyone's. `value` is one of the generated `Emote`. */
  | { verb: "emote"; value: number }
  | { verb: "ping"; at: Point }
  /** A class's, which `wire.Verb` describes too. All but `claim` are the teachers'. */
  | { verb: "playOn" | "extend" | "gather" }
  | { verb: "claim"; text: string }
  | { verb: "pause" | "naming"; value: number }
  | { verb: "name" | "level" | "merge" | "part" | "names" | "questions" | "practise"; text: string; value: number }
  /** One of the game's commands or options, by name. */
  | { verb: "command" | "option"; text: string; value: number }
  /** Starts the game `text` on `map` with a new seed: now if `value` is 0, after this match if 1. */
  | { verb: "switch"; text: string; map: string; value: 0 | 1 };

/** What a game's options would have it ask, as its rules say: `game.Preview` in Go. */
export interface LessonPreview {
  words: readonly string[];
  samples: readonly string[];
}
