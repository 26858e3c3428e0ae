import type { Connector } from "../../net/link";
import type { Focus } from "../../sdk/input/focus";
import { hostCode } from "../../wasm/load";
import type { Session } from "./session";

/** Long enough that the host's core never competes with the first frames of play. */
const preloadHostAfterMs = 3000;

/** Ties a session to its connector and to the page around it, for as long as its connection lasts. */
export class SessionLifecycle {
  private preloadTimer: ReturnType<typeof setTimeout> | undefined;
  private met = false;

  /** `metHost` is called each time that the player has got through to a host beyond this browser. */
  constructor(
    readonly session: Session,
    private readonly connector: Connector,
    focus: Focus,
    private readonly metHost: () => void,
  ) {
    const { uplink } = session;
    const unwatch = [
      focus.state.watch(({ mode }) => uplink.wantPause(mode === "menu")),
      session.state.watch(() => this.review()),
      uplink.state.watch(({ health, host }) => {
        this.review();
        if (health !== "closed") return;
        for (const stop of unwatch) stop();
        clearTimeout(this.preloadTimer);
        // An offline match may have no other copy, so after a failure it is stored for the next try.
        if (host === "browser" && !uplink.left) connector.suspend();
        connector.close();
      }),
    ];
  }

  /** The page is going away, or has come back from the browser's cache. */
  suspend(suspended: boolean): void {
    // The connection goes first, or it would follow the room that this tab is giving up.
    this.session.uplink.suspend(suspended);
    if (suspended) this.connector.suspend();
  }

  /** Dials again, so that the server and the host see the player's identity as it is now. */
  rejoin(): void {
    this.session.uplink.suspend(true);
    this.connector.reintroduce?.();
    this.session.uplink.suspend(false);
  }

  private review(): void {
    const { match, module } = this.session.state.value;
    const { health, host } = this.session.uplink.state.value;
    const met = match !== undefined && health === "open";
    if (met && !this.met && host !== "browser") this.metHost();
    this.met = met;
    if (module && host !== "node") {
      // This tab may be the room's next host, and should not keep the others waiting for a download then.
      this.preloadTimer ??= setTimeout(() => hostCode.module().catch(() => undefined), preloadHostAfterMs);
    }
  }
}
