import { Failure } from "../net/failure";
import type { Link, LinkListener, Packet, Seating } from "../net/link";
import type { Channel } from "../wasm/types";
import type {
  Applicant,
  Checkpoint,
  Limits,
  MarkBatch,
  MatchResult,
  Order,
  Origin,
  Report,
  RoomStatus,
} from "./messages";

/** What a room runs on. */
export interface Engine {
  module(): Promise<WebAssembly.Module>;
  spawn(): Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;
}

export interface GuestListener {
  /** For a friend's socket, with the session that it leads to. */
  seated(session?: number): void;
  receive(channel: Channel, packet: Packet): void;
  paused?(paused: boolean): void;
  /** The room has refused the guest or has hung up, and says nothing more. */
  ended(failure: Failure): void;
}

/** One connection, as the room's host sees it. */
export interface Guest {
  readonly id: number;
  send(channel: Channel, packet: Packet): void;
  /** The link has gone. The room holds the seat. */
  release(): void;
}

export interface RoomListener {
  status(status: RoomStatus): void;
  /** Comes on every pulse of the Worker, and at once after a change that is urgent. */
  saved(checkpoint: Checkpoint, urgent: boolean): void;
  /** A match is over. The room keeps its result until it is given the order `recorded`. */
  finished(result: MatchResult): void;
  /** Only for a room that has been given the order `keepMarks`. */
  marked?(batch: MarkBatch): void;
  /** The room could not start, or has stopped on a fault. */
  failed(failure: Failure): void;
}

/** The link of the player whose tab this is. */
export interface OwnLink extends Link {
  setOwner(owner: boolean): void;
}

/** How long to wait for a Worker's final checkpoint before using the previous one. */
const handOverMs = 2000;

/** The page's side of a room in a Worker. */
export class RoomHost {
  private worker: ReturnType<Engine["spawn"]> | undefined;
  /** Orders wait here for the core's download. */
  private readonly started: Promise<void>;
  private readonly guests = new Map<number, GuestListener>();
  private lastGuest = 0;
  private stopped = false;
  private handedOver: (() => void) | undefined;

  constructor(
    engine: Engine,
    origin: Origin,
    limits: Limits,
    private readonly listener: RoomListener,
  ) {
    this.started = engine
      .module()
      .then(
        (module) => this.start(engine, module, origin, limits),
        (error) => this.fail(Failure.from(error, "download")),
      )
      .catch((error) => this.fail(Failure.from(error, "worker")));
  }

  /** Connects a tab of this browser. */
  admit(applicant: Applicant, listener: GuestListener): Guest {
    return this.connect((guest) => ({ ...applicant, type: "admit", guest }), listener);
  }

  /** Adds a connection, by the order that tells the room what it is. */
  connect(introduce: (guest: number) => Order, listener: GuestListener): Guest {
    const guest = ++this.lastGuest;
    this.guests.set(guest, listener);
    this.order(introduce(guest));
    return {
      id: guest,
      send: (channel, packet) => this.order({ type: "packet", guest, channel, packet: packet.slice() }),
      release: () => {
        if (!this.guests.has(guest)) return;
        this.guests.delete(guest);
        this.order({ type: "release", guest });
      },
    };
  }

  dial(applicant: Applicant, seating: Seating, listener: LinkListener): OwnLink {
    const wantPause = (wanted: boolean) => this.order({ type: "pause", wanted });
    const guest = this.admit(applicant, {
      seated: () => {
        listener.seated(seating);
        listener.routed("local");
      },
      receive: listener.receive,
      paused: listener.paused,
      ended: listener.failed,
    });
    const close = () => {
      wantPause(false);
      guest.release();
    };
    const setOwner = (owner: boolean) => this.order({ type: "owner", guest: guest.id, owner });
    return { send: guest.send, wantPause, close, setOwner };
  }

  /** Stops the room after a last checkpoint, and tells its players that it has moved. */
  async handOver(): Promise<void> {
    if (this.worker && !this.stopped) {
      this.order({ type: "handOver" });
      let patience: ReturnType<typeof setTimeout> | undefined;
      await new Promise<void>((resolve) => {
        this.handedOver = resolve;
        patience = setTimeout(resolve, handOverMs);
      });
      clearTimeout(patience);
    }
    this.stop();
  }

  /** Stops the room at once, and tells nobody. */
  stop(): void {
    this.stopped = true;
    this.guests.clear();
    this.worker?.terminate();
    this.handedOver?.();
  }

  private start(engine: Engine, module: WebAssembly.Module, origin: Origin, limits: Limits): void {
    if (this.stopped) return;
    this.worker = engine.spawn();
    this.worker.onmessage = ({ data }: MessageEvent<Report[]>) => {
      for (const report of data) if (!this.stopped) this.hear(report);
    };
    // The Worker catches its own faults, so this is a policy of the page that forbids it.
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(new Failure("worker", event.message));
    };
    this.worker.postMessage({ type: "start", module, origin, limits });
  }

  order(order: Order): void {
    void this.started.then(() => this.stopped || this.worker?.postMessage(order));
  }

  private hear(report: Report): void {
    switch (report.type) {
      case "packet":
        this.guests.get(report.guest)?.receive(report.channel, report.packet);
        break;
      case "seated":
        this.guests.get(report.guest)?.seated(report.session);
        break;
      case "ended": {
        const guest = this.guests.get(report.guest);
        this.guests.delete(report.guest);
        guest?.ended(new Failure(report.code, report.message));
        break;
      }
      case "paused":
        for (const guest of this.guests.values()) guest.paused?.(report.paused);
        break;
      case "status":
        this.listener.status(report.status);
        break;
      case "checkpoint":
        this.listener.saved(report.checkpoint, report.urgent);
        break;
      case "result":
        this.listener.finished(report.result);
        break;
      case "marks":
        this.listener.marked?.(report);
        break;
      case "handedOver":
        this.stop();
        break;
      case "failed":
        this.fail(new Failure(report.code, report.detail));
    }
  }

  private fail(failure: Failure): void {
    if (this.stopped) return;
    this.stop();
    this.listener.failed(failure);
  }
}
