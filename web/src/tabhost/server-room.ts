import type { Link, LinkListener, Venue } from "../net/link";
import { openSocket } from "../net/rooms";
import { type Caller, ServerLink } from "../net/server-link";
import { Appointment } from "./appointment";
import type { Engine } from "./room-host";

export interface ServerParts {
  server: string;
  code: string;
  /** Given with a room that was made for this tab to host. */
  secret?: string;
  caller: Omit<Caller, "open" | "appointed">;
  engine: Engine;
}

/** A room that the signalling server knows. This tab plays in it, and also hosts it when the server asks. */
export class ServerRoom implements Venue {
  private appointment: Appointment | undefined;
  private canHost: boolean;

  constructor(private readonly parts: ServerParts) {
    // A host shows its address to every guest, which someone who has ruled out a direct route does not want.
    this.canHost = typeof Worker === "function" && !parts.caller.transport;
    if (parts.secret) this.host(parts.secret);
  }

  dial(listener: LinkListener): Link {
    if (this.appointment) return this.appointment.dial(listener);
    const { server, code, caller } = this.parts;
    const asPlayer: Caller = {
      ...caller,
      open: () => openSocket(server, code),
      identity: () => ({ ...caller.identity(), canHost: this.canHost }),
      appointed: (secret) => this.host(secret),
    };
    return new ServerLink(asPlayer, listener);
  }

  suspend(): void {
    this.appointment?.quit();
    this.appointment = undefined;
  }

  close(): void {
    void this.appointment?.handOver();
    this.appointment = undefined;
  }

  private host(secret: string): void {
    const { server, code, caller, engine } = this.parts;
    this.appointment = new Appointment({
      open: () => openSocket(server, code, "host"),
      secret,
      engine,
      applicant: () => ({ token: caller.identity().token, name: caller.name() }),
      ticketed: caller.ticketed,
      over: (unfit) => {
        this.appointment = undefined;
        this.canHost &&= !unfit;
      },
    });
  }
}
