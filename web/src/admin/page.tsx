import { useState } from "preact/hooks";
import { readCode } from "../net/code";
import { useStore } from "../sdk/ui/hooks";
import { Logo } from "../sdk/ui/icons";
import { Confirm } from "./confirm";
import type { Operator } from "./operator";
import type { Overview } from "./overview";
import { type Ask, announceRestart, ban, cancelRestart, type Question } from "./questions";
import { RoomCard } from "./rooms";
import { Bans, Hosts, showTime } from "./tables";
import { Trends } from "./trends";

export function AdminPage({ operator }: { operator: Operator }) {
  const { token, overview, problem } = useStore(operator.state);
  const [question, ask] = useState<Question>();
  return (
    <div class="volley">
      <div class="layer menus admin">
        <main>
          <header>
            <Logo />
            <h1>Admin</h1>
            {token && (
              <button type="button" class="quiet" onClick={() => operator.signOut()}>
                Sign out
              </button>
            )}
          </header>
          <p role="alert" class="card problem bad hide-empty" data-testid="problem">
            {problem && overview ? `${problem} These figures are from ${showTime(overview.time)}.` : problem}
          </p>
          {!token && <SignIn operator={operator} />}
          {token && !overview && <p role="status">Asking the server…</p>}
          {overview && <Sections operator={operator} overview={overview} ask={ask} />}
        </main>
        {question && <Confirm question={question} operator={operator} closed={() => ask(undefined)} />}
      </div>
    </div>
  );
}

function SignIn({ operator }: { operator: Operator }) {
  const [typed, setTyped] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    void operator.signIn(typed);
  };
  return (
    <form class="card card-body sign-in" onSubmit={submit}>
      <p>
        This page is for whoever runs the server. On its machine, <code>volley rooms token</code> prints the token.
      </p>
      <div class="code-box">
        <input
          class="input"
          type="password"
          aria-label="Token"
          placeholder="Token"
          autocomplete="current-password"
          data-testid="token"
          required
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          Sign in
        </button>
      </div>
    </form>
  );
}

function Sections({ operator, overview, ask }: { operator: Operator; overview: Overview; ask: Ask }) {
  const { rooms, roomCount, hosts, bans, restart } = overview;
  const { room: wanted } = operator.state.value;
  return (
    <>
      <Trends overview={overview} />
      <section>
        <header>
          <h2>Rooms</h2>
          <input
            class="input"
            type="search"
            aria-label="Find a room by its code or link"
            placeholder="Find a code"
            defaultValue={wanted}
            onInput={(event) => void operator.show(readCode(event.currentTarget.value))}
          />
        </header>
        {rooms.map((room) => (
          <RoomCard key={room.code} overview={overview} room={room} ask={ask} />
        ))}
        {rooms.length === 0 && (
          <p class="card" data-testid="no-rooms">
            {wanted
              ? "No room that is awake has that code."
              : "Nobody is playing. A room appears here once it is made."}
          </p>
        )}
        {!wanted && rooms.length > 0 && roomCount > rooms.length && (
          <small>These are the fullest of {roomCount}. Find any other by its code.</small>
        )}
      </section>
      <section>
        <h2>Hosts</h2>
        <Hosts hosts={hosts} ask={ask} />
      </section>
      <section>
        <header>
          <h2>Bans</h2>
          <button type="button" class="button" onClick={() => ask(ban(overview))}>
            Ban an address
          </button>
        </header>
        <Bans bans={bans} ask={ask} />
      </section>
      <section>
        <header>
          <h2>Restart</h2>
          <button
            type="button"
            class="button"
            data-testid="announce"
            onClick={() => ask(restart ? cancelRestart : announceRestart)}
          >
            {restart ? "Take down" : "Tell everybody"}
          </button>
        </header>
        <p class="card">
          {restart
            ? `Players are told of a restart at ${showTime(restart.at)}. ${restart.text ?? ""}`
            : "None is announced. Players reconnect by themselves after one, and keep their scores."}
        </p>
      </section>
    </>
  );
}
