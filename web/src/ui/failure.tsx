import { useState } from "preact/hooks";
import type { Failure, FailureCode } from "../net/failure";
import { checkUrl } from "../net/rooms";
import { Icon } from "./icons";
import { useAutofocus, usePage } from "./page";

interface Explanation {
  title: string;
  advice: string;
  /** What is worth doing besides going back. */
  next?: "retry" | "reload";
  /** Whether the failure's own detail helps. */
  detailed?: boolean;
}

export const explanations: Record<FailureCode, Explanation> = {
  unknown_room: {
    title: "No room has that code",
    advice: "Check the code with your friend. A room closes a while after everyone has left.",
  },
  full: {
    title: "That room is full",
    advice: "Try again when somebody leaves, or start a room of your own.",
    next: "retry",
  },
  locked: { title: "That room is locked", advice: "Ask its leader to unlock it, then try again.", next: "retry" },
  kicked: {
    title: "You were removed from the room",
    advice: "Its leader asked you to leave. You can start a room of your own.",
  },
  password: { title: "This room has a password", advice: "Ask whoever invited you.", next: "retry" },
  create_password: {
    title: "Making a room here needs a password",
    advice: "Ask whoever runs this server. Joining by a friend's link needs none.",
    next: "retry",
  },
  version: { title: "This page is out of date", advice: "The server runs another version of Volley.", next: "reload" },
  invalid: {
    title: "The server did not understand this page",
    advice: "Reloading fetches a page that matches it.",
    next: "reload",
    detailed: true,
  },
  no_host: {
    title: "No host is free to run the game",
    advice: "Try again in a moment. If the server is yours, check that a host node is running.",
    next: "retry",
  },
  ended: { title: "That room has ended", advice: "Start a new one, and send your friends the link." },
  busy: { title: "The server is busy", advice: "Wait a few seconds and try again.", next: "retry" },
  unreachable: {
    title: "Cannot reach the server",
    advice: "Check your network, and that the server is running. A proxy in front of it must let WebSockets through.",
    next: "retry",
  },
  lost: {
    title: "The host is not answering",
    advice: "Check your network and try again. If you had a seat, it is held for up to ten minutes.",
    next: "retry",
  },
  replaced: {
    title: "You are playing somewhere else",
    advice: "Your seat was opened in another tab. Trying again brings it back here.",
    next: "retry",
  },
  failed: {
    title: "The room ran into a fault",
    advice: "The host had to close it, and its log says why. Start a new room.",
  },
  graphics: {
    title: "This browser cannot draw the game",
    advice: "Volley needs WebGL 2. Turn on hardware acceleration in the browser's settings, or try another browser.",
    next: "reload",
    detailed: true,
  },
  download: {
    title: "The game did not load",
    advice: "Check your network and reload. Volley needs a browser with WebAssembly turned on.",
    next: "reload",
    detailed: true,
  },
};

interface Props {
  code: string;
  failure: Failure;
  retry(password?: string): void;
}

/** Says why play cannot start or go on, and what to try. */
export function FailureCard({ code, failure, retry }: Props) {
  const { lobby, focus, server } = usePage();
  const { title, advice, next, detailed } = explanations[failure.code];
  const [password, setPassword] = useState<string>();
  const asksPassword = failure.code === "password" || failure.code === "create_password";
  const first = useAutofocus<HTMLInputElement & HTMLButtonElement>();
  const submit = (event: Event) => {
    event.preventDefault();
    if (next === "reload") return location.reload();
    if (next !== "retry") return lobby.front();
    focus.resume();
    retry(password);
  };
  return (
    <div class="layer curtain">
      <form class="panel failure" data-testid="failure" data-reason={failure.code} onSubmit={submit}>
        <span class="failure-mark">
          <Icon name={asksPassword || failure.code === "locked" ? "lock" : "alert"} />
        </span>
        <div role="alert">
          {code && <p class="caption">Room {code}</p>}
          <h1>{title}</h1>
          <p>{asksPassword && lobby.triedPassword(failure) ? "That was not it. Check it and try again." : advice}</p>
          {detailed && <small>{failure.message}</small>}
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
          <button ref={asksPassword ? undefined : first} type="submit" class="button primary">
            {asksPassword ? "Continue" : { retry: "Try again", reload: "Reload", none: "Front page" }[next ?? "none"]}
          </button>
          {(failure.code === "lost" || failure.code === "unreachable") && (
            <a class="quiet" href={checkUrl(server, code)}>
              Check my connection
            </a>
          )}
          {next && (
            <button type="button" class="button" onClick={() => lobby.front()}>
              Front page
            </button>
          )}
        </div>
      </form>
    </div>
  );
}
