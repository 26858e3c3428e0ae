import { protocolVersion } from "../generated/catalog";

/** Messages among the tabs of one browser. It needs no secure context. Where it is refused, a tab is simply alone. */
export class Broadcast<Message> {
  private channel: BroadcastChannel | undefined;

  constructor(topic: string, hear?: (message: Message) => void) {
    try {
      // Tabs that were opened on either side of an upgrade may not understand each other.
      this.channel = new BroadcastChannel(`volley/${protocolVersion}/${topic}`);
      if (hear) this.channel.onmessage = ({ data }) => hear(data);
    } catch {
      this.channel = undefined;
    }
  }

  post(message: Message): void {
    this.channel?.postMessage(message);
  }

  close(): void {
    this.channel?.close();
    this.channel = undefined;
  }
}
