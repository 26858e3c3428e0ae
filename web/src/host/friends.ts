import type { Channel } from "../core/types";
import { protocolVersion } from "../generated/catalog";
import type { Packet } from "../net/link";
import { Friend } from "./friend";
import type { FromPlayer, HostSocket, Join, ToPlayer } from "./host-socket";
import { pulseMs } from "./messages";
import type { RoomHost } from "./room-host";

/**
 * The server ends a host that says over 400 things at once, or 20 a second. What guests can make this one say stays
 * below that, so that a flood costs newcomers a wait, and not everybody their host.
 */
const mostReplies = 300;
const repliesPerPulse = (12 * pulseMs) / 1000;

/** Everybody who has come to a room in this tab through the signalling server. */
export class Friends {
  private readonly all = new Set<Friend>();
  /** Those whose session is on the present socket. A server that restarts numbers its sessions afresh. */
  private readonly bySession = new Map<number, Friend>();
  private repliesLeft = mostReplies;

  constructor(readonly room: RoomHost) {}

  hear(socket: HostSocket, session: number, message: Join | FromPlayer): void {
    if (message.type !== "join") {
      this.bySession.get(session)?.hear(message);
      if (message.type === "hangup") this.bySession.delete(session);
    } else if (message.protocol === protocolVersion) {
      this.admit(socket, session, message);
    } else {
      this.reply(socket, session, { type: "error", code: "version", message: "The room's host runs another version." });
    }
  }

  receive(session: number, channel: Channel, packet: Packet): void {
    this.bySession.get(session)?.receiveTunnelled(channel, packet);
  }

  /** The socket has gone, and every session with it. */
  detach(): void {
    for (const friend of this.all) friend.detach();
    this.bySession.clear();
  }

  pulse(): void {
    this.repliesLeft = Math.min(mostReplies, this.repliesLeft + repliesPerPulse);
    for (const friend of this.all) friend.pulse();
  }

  close(): void {
    this.room.stop();
    for (const friend of this.all) friend.close();
  }

  private reply(socket: HostSocket, session: number, message: ToPlayer): void {
    if (this.repliesLeft < 1) return;
    this.repliesLeft--;
    socket.say({ ...message, session });
  }

  private admit(socket: HostSocket, session: number, join: Join): void {
    const friend = new Friend(
      this.room,
      join,
      {
        say: (message) => this.reply(socket, session, message),
        tunnel: (channel, packet) => socket.send(session, channel, packet),
      },
      () => {
        this.all.delete(friend);
        if (this.bySession.get(session) === friend) this.bySession.delete(session);
      },
    );
    this.all.add(friend);
    this.bySession.set(session, friend);
  }
}
