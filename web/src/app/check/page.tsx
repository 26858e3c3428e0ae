/** The page at /check, which tells a player how their network reaches this server. */
import { render } from "preact";
import { useState } from "preact/hooks";
import { readCode } from "../../net/code";
import type { Failure } from "../../net/failure";
import { guardComposition } from "../../sdk/input/composition";
import { addStyles } from "../../sdk/styles";
import { useStore } from "../../sdk/ui/hooks";
import { Icon, type IconName, Logo } from "../../sdk/ui/icons";
import { explanations } from "../ui/explanations";
import sharedCss from "../ui/styles.css";
import { Check, type CheckState } from "./check";
import css from "./check.css";
import { type Finding, type Path, paths } from "./paths";

const titles: Record<Path, string> = {
  websocket: "WebSocket",
  direct: "Direct",
  "relay-udp": "Relay over UDP",
  "relay-tcp": "Relay over TCP",
  "relay-tls": "Relay over TLS",
};

const marks: Record<Finding["verdict"], { icon: IconName; tone: string; word: string }> = {
  works: { icon: "tick", tone: "good", word: "Works" },
  fails: { icon: "alert", tone: "bad", word: "Fails" },
  "not-offered": { icon: "dash", tone: "", word: "Not offered" },
};

export function showCheck(element: HTMLElement, server: string, room: string): void {
  const root = element.attachShadow({ mode: "open" });
  render(
    <div class="volley">
      <div class="layer menus">
        <main class="layer curtain">
          <CheckCard check={new Check(server)} server={server} room={room} />
        </main>
      </div>
    </div>,
    root,
  );
  addStyles(root, sharedCss + css);
  guardComposition(root);
}

function CheckCard({ check, server, room }: { check: Check; server: string; room: string }) {
  const state = useStore(check.state);
  const [code, setCode] = useState(room);
  const [password, setPassword] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    void check.run(readCode(code), password);
  };
  const current = state.running && paths.find((path) => !state.findings[path]);
  return (
    <form class="panel check" onSubmit={submit}>
      <header>
        <h1>Connection check</h1>
        <a href={server}>
          <Logo />
        </a>
      </header>
      <p role="status" data-testid="summary" data-reason={state.failure?.code}>
        {summarise(state)}
      </p>
      <ul>
        {paths.map((path) => (
          <PathRow key={path} path={path} finding={state.findings[path]} trying={path === current} />
        ))}
      </ul>
      <div class="check-fields">
        <input
          class="input"
          aria-label="Room code, optional"
          placeholder="Room code (optional)"
          autocomplete="off"
          data-testid="code"
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <input
          class="input"
          type="password"
          aria-label="Password, if one is needed"
          placeholder="Password (if needed)"
          data-testid="password"
          onInput={(event) => setPassword(event.currentTarget.value)}
        />
        <button type="submit" class="button primary" data-testid="check" disabled={state.running}>
          Check
        </button>
      </div>
    </form>
  );
}

function PathRow({ path, finding, trying }: { path: Path; finding: Finding | undefined; trying: boolean }) {
  const mark = finding && marks[finding.verdict];
  return (
    <li data-testid={`path-${path}`} data-verdict={finding?.verdict}>
      <b>{titles[path]}</b>
      <span class={`check-mark ${mark?.tone ?? ""}`}>
        {mark && <Icon name={mark.icon} />}
        {mark?.word ?? (trying && "Trying…")}
      </span>
      {finding && <small>{finding.detail}</small>}
      {finding?.advice && <small class="warn">{finding.advice}</small>}
    </li>
  );
}

function summarise({ running, findings, failure }: CheckState): string {
  const works = (path: Path) => findings[path]?.verdict === "works";
  if (running) return "Joining a room by each path in turn…";
  if (failure) return explain(failure);
  if (!findings.websocket) return "This joins a room by each path that the game can use, and says which get through.";
  if (!works("websocket")) return "You cannot play from this network.";
  const quality =
    works("direct") || works("relay-udp")
      ? "You can play, over UDP as the game prefers."
      : "You can play, but only over TCP: a lossy link will stutter.";
  const blocked = paths.some((path) => findings[path]?.verdict === "fails");
  return blocked ? `${quality} What fails is blocked on your network or at the server.` : quality;
}

function explain({ code }: Failure): string {
  if (code === "create_password") return "Give this server's password for making rooms, or the code of a room.";
  if (code === "password") return "Give that room's password.";
  return `${explanations[code].title}. ${explanations[code].advice}`;
}
