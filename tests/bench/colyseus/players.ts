// The players of server.ts, who run and turn as Volley's headless ones do. It takes a port and their number. Once all
// have joined, it answers each line of its input with the patches and the bytes that they have received.
import { createInterface } from "node:readline";
import { Client, type InputHandle } from "@colyseus/sdk";
import { type Controls, ticksPerSecond } from "./controls.ts";

const [port, count] = process.argv.slice(2).map(Number);
const received = { patches: 0, bytes: 0 };

/** Sends an input for every tick. Node rounds an interval to a millisecond, so each tick is timed from the first. */
function roam(input: InputHandle<Controls>): void {
  const start = performance.now();
  let ticks = 0;
  let turn = 0;
  Object.assign(input.data, { forward: 1, yaw: 0 });
  const tick = (): void => {
    if (ticks % (1.5 * ticksPerSecond) === 0) {
      turn = (Math.random() * 6 - 3) / ticksPerSecond;
      input.data.right = Math.floor(Math.random() * 3) - 1;
    }
    input.data.yaw += turn;
    input.send();
    ticks++;
    setTimeout(tick, Math.max(1, start + (ticks * 1000) / ticksPerSecond - performance.now()));
  };
  tick();
}

for (let n = 0; n < Number(count); n++) {
  const room = await new Client(`http://127.0.0.1:${port}`).joinOrCreate("arena");
  room.onStateChange(() => received.patches++);
  // The SDK counts no bytes, and its types hide the socket.
  const { ws } = room.connection.transport as unknown as { ws: WebSocket };
  ws.addEventListener("message", ({ data }) => {
    received.bytes += (data as ArrayBuffer).byteLength;
  });
  roam(room.input<Controls>());
}

for await (const _ of createInterface({ input: process.stdin })) {
  console.log(received.patches, received.bytes);
}
