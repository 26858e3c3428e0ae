import { fieldsOf } from "../sdk/store/saved";
import { Store } from "../sdk/store/store";
import type { Overview } from "./overview";

export interface OperatorParts {
  server: string;
  /** Keeps the token for as long as the tab. */
  storage(): Pick<Storage, "getItem" | "setItem">;
  fetch(url: URL, init: RequestInit): Promise<Response>;
  visible(): boolean;
}

export interface OperatorState {
  /** Empty until somebody signs in, and again once the server refuses it. */
  token: string;
  /** The last that came, which stays up while the server is away. */
  overview: Overview | undefined;
  /** Why the last look failed. */
  problem: string;
  /** The one room to show, or empty for all. */
  room: string;
}

/** A request under /api/admin. */
export interface Act {
  method: "GET" | "POST" | "PUT" | "DELETE";
  path: string;
  body?: object;
}

const tokenItem = "volley.admin-token";
export const refreshMs = 2000;
/** Longer than the server makes a token wait after wrong guesses. */
const patienceMs = 15_000;

/** The operator's dealings with the server. It asks only while the page is in view, since each look costs every host. */
export class Operator {
  readonly state = new Store<OperatorState>({ token: "", overview: undefined, problem: "", room: "" });
  private next: ReturnType<typeof setTimeout> | undefined;
  /** Counts looks, so that a slow answer cannot replace a later one. */
  private looks = 0;

  constructor(private readonly parts: OperatorParts) {
    try {
      this.state.update({ token: parts.storage().getItem(tokenItem) ?? "" });
    } catch {
      // Without storage, a reload asks for the token again.
    }
  }

  signIn(typed: string): Promise<void> {
    // The token's file begins with a heading, which people paste too.
    const token = typed.replace(/^\s*volley admin-token \d+ [0-9a-f]{64}/, "").trim();
    // A header can carry nothing else, and fetch would fail as if the server were away.
    if (/^[ -~]+$/.test(token)) this.keep(token, "");
    else this.keep("", "That is not this server's token.");
    return this.refresh();
  }

  signOut(): void {
    this.keep("", "");
    void this.refresh();
  }

  show(room: string): Promise<void> {
    this.state.update({ room });
    return this.refresh();
  }

  async refresh(): Promise<void> {
    clearTimeout(this.next);
    const look = ++this.looks;
    const { token, room } = this.state.value;
    if (!token || !this.parts.visible()) return;
    const path = room ? `overview?room=${encodeURIComponent(room)}` : "overview";
    const answer = await this.call({ method: "GET", path });
    if (look !== this.looks) return;
    if (answer.status === 401) return this.keep("", answer.problem);
    if (answer.problem) this.state.update({ problem: answer.problem });
    else this.state.update({ overview: answer.body as Overview, problem: "" });
    this.next = setTimeout(() => void this.refresh(), refreshMs);
  }

  /** Resolves to why the act failed, or to nothing. */
  async act(act: Act): Promise<string> {
    const { problem } = await this.call(act);
    void this.refresh();
    return problem;
  }

  private keep(token: string, problem: string): void {
    this.state.update({ token, problem, overview: undefined });
    try {
      this.parts.storage().setItem(tokenItem, token);
    } catch {
      // Without storage, a reload asks for the token again.
    }
  }

  private async call({ method, path, body }: Act): Promise<{ status: number; problem: string; body?: unknown }> {
    try {
      const response = await this.parts.fetch(new URL(`api/admin/${path}`, this.parts.server), {
        method,
        headers: { Authorization: `Bearer ${this.state.value.token}` },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(patienceMs),
      });
      const { status } = response;
      if (response.ok) return { status, problem: "", body: status === 204 ? undefined : await response.json() };
      const { error } = fieldsOf(await response.json().catch(() => undefined));
      return { status, problem: typeof error === "string" ? error : `The server answered ${status}.` };
    } catch {
      return { status: 0, problem: "The server is not answering." };
    }
  }
}
