/** The Worker that runs a room. It owns the clock, because a hidden page's timers slow to one a second or less. */
import { Failure } from "../net/failure";
import { type Order, pulseMs, type Report, type Start } from "./messages";
import { RoomCore } from "./room-core";

class Runner {
  private readonly core: RoomCore;
  private alarm: ReturnType<typeof setTimeout> | undefined;
  private pulseAt = 0;

  constructor(start: Start) {
    this.core = new RoomCore(start, performance.now());
    this.tick();
  }

  obey(order: Order): void {
    this.core.obey(order, performance.now());
    if (order.type === "handOver") finish([...this.core.takeReports(), { type: "handedOver" }]);
    // An input waits for its tick. Anything else may change when that is.
    else if (order.type !== "packet") this.tick();
  }

  private tick(): void {
    const now = performance.now();
    const next = this.core.advance(now);
    if (now >= this.pulseAt) {
      this.pulseAt = now + pulseMs;
      this.core.checkpoint();
    }
    const reports = this.core.takeReports();
    if (reports.length > 0) postMessage(reports);
    clearTimeout(this.alarm);
    this.alarm = setTimeout(() => guard(() => this.tick()), Math.ceil(next - performance.now()));
  }
}

function finish(reports: Report[]): void {
  postMessage(reports);
  close();
}

function guard(work: () => void): void {
  try {
    work();
  } catch (error) {
    const { code, message } = Failure.from(error, "failed");
    finish([{ type: "failed", code, detail: message }]);
  }
}

let runner: Runner | undefined;

self.onmessage = ({ data }: MessageEvent<Start | Order>) =>
  guard(() => {
    if (data.type === "start") runner = new Runner(data);
    else runner?.obey(data);
  });
