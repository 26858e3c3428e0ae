import type { RestartNotice } from "../../net/signalling";
import { Store } from "../../sdk/store/store";

/** The operator's warning of a restart, as a line to show. It is empty when there is none. */
export class RestartWarning {
  readonly state = new Store({ text: "" });
  private expiry: ReturnType<typeof setTimeout> | undefined;

  show(notice: RestartNotice | undefined): void {
    clearTimeout(this.expiry);
    if (notice) this.expiry = setTimeout(() => this.show(undefined), notice.showSeconds * 1000);
    this.state.update({ text: notice ? describe(notice) : "" });
  }
}

function describe({ inSeconds, text = "" }: RestartNotice): string {
  const time = new Date(Date.now() + inSeconds * 1000).toLocaleTimeString([], { timeStyle: "short" });
  return `The server restarts at ${time}. ${text}`;
}
