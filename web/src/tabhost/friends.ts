import type { Packet } from "../net/link";
import type { Channel } from "../wasm/types";
import { type FriendPeer, FriendSocket } from "./friend";
import type { FromPlayer, HostSocket, Join, ToPlayer } from "./host-socket";
import { pulseMs } from "./messages";
import type { RoomHost } from "./room-host";

/**
 * The server disconnects a host that sends a burst of over 400 messages, or 20 a second. Replies to guests are held
 * below that, so that a flood only delays newcomers and does not cost the room its host.
 */
const maxReplies = 300;
const repliesPerPulse = (12 * pulseMs) / 1000;

/** Everybody who has come to a room in this tab through the signalling server. */
export class Friends {
  /** Those on the present socket to the server. A server that restarts numbers its calls afresh. */
  private readonly sockets = new Map<number, FriendSocket>();
  private readonly peers = new Set<FriendPeer>();
  private repliesLeft = maxReplies;

  constructor(
    readonly room: RoomHost,
    private readonly showsAddress: () => boolean,
  ) {}

  hear(socket: HostSocket, call: number, message: Join | FromPlayer): void {
    if (message.type !== "join") this.sockets.get(call)?.hear(message);
    else if (this.repliesLeft >= 1) this.admit(socket, call, message);
    if (message.type === "hangup") this.sockets.delete(call);
  }

  receive(call: number, channel: Channel, frame: Packet): void {
    this.sockets.get(call)?.receive(channel, frame);
  }

  /** The socket to the server has gone, and every friend's with it. Their sessions wait for the next. */
  detach(): void {
    for (const friend of this.sockets.values()) friend.hear({ type: "hangup" });
    this.sockets.clear();
  }

  pulse(): void {
    this.repliesLeft = Math.min(maxReplies, this.repliesLeft + repliesPerPulse);
  }

  close(): void {
    this.room.stop();
    for (const peer of this.peers) peer.close();
  }

  private admit(socket: HostSocket, call: number, join: Join): void {
    const say = (message: ToPlayer) => {
      if (this.repliesLeft < 1) return;
      this.repliesLeft--;
      socket.say({ ...message, call });
    };
    const send = (channel: Channel, frame: Packet) => socket.send(call, channel, frame);
    const ended = () => void this.sockets.delete(call);
    const { showsAddress } = this;
    this.sockets.set(call, new FriendSocket(this.room, join, { say, send, showsAddress, ended }, this.peers));
  }
}
