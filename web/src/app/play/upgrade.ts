import type { FailureCode } from "../../net/failure";
import { type GetStorage, Saved } from "../../sdk/store/saved";

const timeoutMs = 10_000;

/** The failures that may mean that the server has been upgraded since this page loaded. */
const symptoms: readonly FailureCode[] = ["version", "invalid", "download"];

/** The document, when it is Volley's own page and not a site that embeds the game. */
export interface OwnPage {
  /** The address of its first script, as written. That holds a hash of all its code. */
  script: string;
  reload(path: string): void;
}

export function ownPage(server: string): OwnPage {
  return {
    script: document.querySelector("script[type=module]")?.getAttribute("src") ?? "",
    reload(path) {
      history.replaceState(history.state, "", new URL(path + location.search, server));
      location.reload();
    },
  };
}

/** Reloads a page that is older than its server, once for each version. An embedding page has none of these. */
export class Upgrade {
  constructor(
    private readonly server: string,
    private readonly page: OwnPage,
    private readonly storage: GetStorage,
  ) {}

  async failed(failure: FailureCode, room: string): Promise<void> {
    if (failure === "version") this.reloadOnce(room);
    else if (symptoms.includes(failure)) await this.check(room);
  }

  /** An upgrade may change a game and leave the protocol, and the page would then predict by the old rules. */
  async check(room: string): Promise<void> {
    const replaced = await this.replaced().catch(() => false);
    if (replaced) this.reloadOnce(room);
  }

  private async replaced(): Promise<boolean> {
    const response = await fetch(this.server, { cache: "no-cache", signal: AbortSignal.timeout(timeoutMs) });
    const html = await response.text();
    // A proxy's own page, served while Volley is down, names no script of any version.
    return response.ok && html.includes("assets/") && !html.includes(this.page.script);
  }

  private reloadOnce(room: string): void {
    const note = () => new Saved(this.storage, "volley.reloaded", 1);
    const noted = () => note().read().script === this.page.script;
    if (noted()) return;
    note().write({ script: this.page.script });
    // Where the note cannot be stored, nothing would stop the next reload.
    if (noted()) this.page.reload(room ? `r/${room}` : "./");
  }
}
