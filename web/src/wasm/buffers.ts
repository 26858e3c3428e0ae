/** Reads the core's flat buffers in place. Their layout is generated from Go. */
import { firstValue, Header, headerLength, RecordField, recordLength, Stat, View } from "../generated/bridge";
import type { FrameView, Records } from "../sdk/frame";
import type { CoreFrame, Playback } from "./replay";
import type { NetStats } from "./types";

/** After so long without a frame, as in a hidden tab, what has happened meanwhile is not played. */
const staleCuesMs = 1000;

/** Whole numbers are made integers here. As floats they would be boxed wherever they go, and be slow as indices. */
class RecordList implements Records {
  count = 0;
  private numbers: Float64Array = new Float64Array(0);
  private start = 0;

  point(numbers: Float64Array, start: number, count: number): void {
    this.numbers = numbers;
    this.start = start;
    this.count = count;
  }

  kind(record: number): number {
    return this.at(record, RecordField.kind) | 0;
  }

  slot(record: number): number {
    return this.at(record, RecordField.slot) | 0;
  }

  generation(record: number): number {
    return this.at(record, RecordField.generation) | 0;
  }

  get(record: number, field: number): number {
    return this.numbers[this.start + record * recordLength + firstValue + field] ?? 0;
  }

  private at(record: number, offset: number): number {
    return this.numbers[this.start + record * recordLength + offset] ?? 0;
  }
}

/** The numbers of a header that a replay fills. Each is read when it is asked for, as the statistics are. */
function playbackIn(header: Float64Array): Playback {
  const getters = <Name extends keyof typeof Header>(...names: Name[]) =>
    Object.defineProperties(
      {} as Record<Name, number>,
      Object.fromEntries(names.map((name) => [name, { get: () => header[Header[name]] }])),
    );
  const controls = getters("buttons", "right", "forward", "yaw", "pitch", "choice");
  return Object.assign(getters("from", "to", "at", "speed", "elapsed", "respawnIn"), { waiting: false, controls });
}

/**
 * The latest frame. It is a copy, as the core's memory may grow, and detach every view of it, whenever a packet
 * arrives or the page asks something in the middle of drawing.
 */
export class FrameBuffer implements CoreFrame {
  now = 0;
  you = -1;
  facing = Number.NaN;
  view: FrameView = "live";
  cut = false;
  focus = -1;
  late = false;
  private readonly header = new Float64Array(headerLength);
  readonly playback: Playback & { waiting: boolean } = playbackIn(this.header);
  readonly poses = new RecordList();
  readonly cues = new RecordList();
  private copy = new Float64Array(256 * recordLength);
  private readAt = Number.NEGATIVE_INFINITY;

  read(memory: Float64Array, start: number, now: number): void {
    const poses = (memory[start + Header.poses] ?? 0) | 0;
    const cues = now - this.readAt > staleCuesMs ? 0 : (memory[start + Header.cues] ?? 0) | 0;
    this.readAt = now;
    const length = (poses + cues) * recordLength;
    if (length > this.copy.length) this.copy = new Float64Array(2 * length);
    // A loop, because `subarray` would allocate in every frame.
    for (let i = 0; i < length; i++) this.copy[i] = memory[start + headerLength + i] ?? 0;

    this.now = memory[start + Header.now] ?? 0;
    this.you = (memory[start + Header.you] ?? -1) | 0;
    this.facing = memory[start + Header.facing] ?? Number.NaN;
    for (let i = 0; i < headerLength; i++) this.header[i] = memory[start + i] ?? 0;
    const view = this.header[Header.view];
    this.view = view === View.live ? "live" : view === View.killcam ? "killcam" : "replay";
    this.cut = this.header[Header.cut] === 1;
    this.focus = this.header[Header.focus] ?? -1;
    this.late = this.header[Header.late] === 1;
    this.playback.waiting = this.header[Header.waiting] === 1;
    this.poses.point(this.copy, 0, poses);
    this.cues.point(this.copy, poses * recordLength, cues);
  }
}

export class StatsBuffer {
  private readonly numbers = new Float64Array(Object.keys(Stat).length);
  /** Each field reads its number when it is asked for: copying them by name would box every one in every frame. */
  private readonly stats = Object.defineProperties(
    { ...Stat },
    Object.fromEntries(Object.entries(Stat).map(([name, index]) => [name, { get: () => this.numbers[index] }])),
  );

  read(memory: Float64Array, start: number): NetStats {
    for (let i = 0; i < this.numbers.length; i++) this.numbers[i] = memory[start + i] ?? 0;
    return this.stats;
  }
}
