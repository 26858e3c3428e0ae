import { useState } from "preact/hooks";
import { showCode } from "../../net/code";
import { checkUrl } from "../../net/rooms";
import { inventName, tidyName } from "../../sdk/store/names";
import { Icon } from "../../sdk/ui/icons";
import { defaultGame } from "../games";
import type { JoinFailure } from "../play/lobby";
import { type Explanation, explain } from "./explanations";
import { useAutofocus, usePage } from "./page";

const nextLabels = {
  retry: "Try again",
  reload: "Reload",
  code: "Type another code",
  knock: "Knock",
  takeOver: "Continue here",
  none: "Front page",
};
const nextIds: Partial<Record<keyof typeof nextLabels, string>> = { knock: "knock", takeOver: "continue-here" };

/** Says why play cannot start or go on, and what to try. */
export function FailureCard(joinFailure: JoinFailure) {
  const { code, failure, retry } = joinFailure;
  const { lobby, focus, server } = usePage();
  const { title, advice, next, orReload, instead, detailed } = explain(failure.code, code);
  const [password, setPassword] = useState<string>();
  const asksPassword = failure.code === "password" || failure.code === "create_password";
  const first = useAutofocus<HTMLInputElement & HTMLButtonElement>();
  const submit = (event: Event) => {
    event.preventDefault();
    if (next === "reload") return location.reload();
    // Whoever knocks may wait a while, and keeps the mouse until then.
    if (next === "knock") return retry({ knock: true });
    if (next !== "retry" && next !== "takeOver") return lobby.front();
    focus.resume();
    if (next === "takeOver") retry({ ifHeld: "takeOver" });
    else retry(password === undefined ? {} : { password });
  };
  return (
    <main class="layer curtain">
      <form class="panel failure" data-testid="failure" data-reason={failure.code} onSubmit={submit}>
        <span class="failure-mark">
          <Icon name={asksPassword || next === "knock" ? "lock" : next === "takeOver" ? "people" : "alert"} />
        </span>
        <div role="alert">
          {code && <p class="caption names-code">Room {showCode(code)}</p>}
          <h1>{title}</h1>
          <p>{asksPassword && lobby.triedPassword(failure) ? "That was not it. Check it and try again." : advice}</p>
          {detailed && failure.message && <small>{failure.message}</small>}
        </div>
        {asksPassword && (
          <input
            ref={first}
            class="input"
            type="password"
            aria-label="Password"
            placeholder="Password"
            data-testid="password"
            required
            onInput={(event) => setPassword(event.currentTarget.value)}
          />
        )}
        <div class="buttons">
          <button
            ref={asksPassword ? undefined : first}
            type="submit"
            class="button primary"
            data-testid={next && nextIds[next]}
          >
            {asksPassword ? "Continue" : nextLabels[next ?? "none"]}
          </button>
          {orReload && (
            <button type="button" class="button" onClick={() => location.reload()}>
              {nextLabels.reload}
            </button>
          )}
          <Alternatives {...joinFailure} instead={instead} />
          {next && next !== "code" && (
            <button type="button" class="button" onClick={() => lobby.front()}>
              Front page
            </button>
          )}
          {server && (failure.code === "lost" || failure.code === "unreachable") && (
            <a class="quiet" href={checkUrl(server, code)}>
              Check my connection
            </a>
          )}
        </div>
        {next === "takeOver" && <SecondPlayer {...joinFailure} />}
      </form>
    </main>
  );
}

function SecondPlayer({ retry }: JoinFailure) {
  const { focus } = usePage();
  const [name, setName] = useState(inventName);
  const join = (event: Event) => {
    event.preventDefault();
    focus.resume();
    retry({ seat: undefined, ifHeld: "another", name: tidyName(name) || inventName() });
  };
  return (
    <div class="section">
      <span class="caption">A second player</span>
      <input
        class="input"
        aria-label="The second player's name"
        data-testid="second-name"
        autocomplete="off"
        spellcheck={false}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && join(event)}
      />
      <button type="button" class="button" data-testid="someone-else" onClick={join}>
        Join as someone else
      </button>
    </div>
  );
}

function Alternatives({ failure, request, instead }: JoinFailure & Pick<Explanation, "instead">) {
  const { lobby, focus } = usePage();
  const game = request?.game ?? defaultGame;
  const offer = (id: string, label: string, start: () => void) => {
    const take = () => {
      focus.resume();
      start();
    };
    return (
      <button type="button" class="button" data-testid={id} onClick={take}>
        {label}
      </button>
    );
  };
  const wantedNode = request && !request.tab && failure.code === "no_host";
  return (
    <>
      {instead === "own" && offer("own-room", "Start a new room", () => lobby.create({ game }))}
      {wantedNode && offer("host-here", "Host it in this tab", () => lobby.create({ ...request, tab: true }))}
      {instead === "tab" && offer("offline", "Play offline", () => lobby.playOffline(game))}
    </>
  );
}
