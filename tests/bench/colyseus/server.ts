// The peer that Volley's CPU is compared with: a Colyseus server that moves a body for each player, and has no other
// rule. It takes a port and a room's size, and prints a line once it listens.
import { type Client, Room, Server } from "@colyseus/core";
import { type SchemaType, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Controls, ticksPerSecond } from "./controls.ts";

const [port, roomSize] = process.argv.slice(2).map(Number);
const metresPerSecond = 6;

const Body = schema({ x: t.float32(), z: t.float32(), yaw: t.float32() }, "Body");
const World = schema({ bodies: t.map(Body) }, "World");

class Arena extends Room<{ state: SchemaType<typeof World>; input: Controls }> {
  override maxClients = Number(roomSize);
  override state = new World();
  override inputs = this.defineInput(Controls);

  override onCreate(): void {
    this.setFixedTimestep(({ dt }) => {
      this.move(dt);
      this.broadcastPatch();
    }, ticksPerSecond);
    // A patch follows each step, as Volley's snapshot does. A timer of its own would drift against the steps.
    this.patchRate = null;
  }

  override onJoin(client: Client): void {
    this.state.bodies.set(client.sessionId, new Body({ x: 0, z: 0, yaw: 0 }));
  }

  override onLeave(client: Client): void {
    this.state.bodies.delete(client.sessionId);
  }

  private move(seconds: number): void {
    const stride = metresPerSecond * seconds;
    this.state.bodies.forEach((body, id) => {
      for (const { forward, right, yaw } of this.inputs.get(id)) {
        body.x += stride * (forward * Math.sin(yaw) + right * Math.cos(yaw));
        body.z += stride * (forward * Math.cos(yaw) - right * Math.sin(yaw));
        body.yaw = yaw;
      }
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("arena", Arena);
await server.listen(Number(port), "127.0.0.1");
console.log(`Node ${process.versions.node}`);
