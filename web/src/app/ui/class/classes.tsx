/** What /class shows: the classes that this browser owns. With none, it makes the first. */
import { useLayoutEffect, useState } from "preact/hooks";
import { showCode } from "../../../net/code";
import { Icon, Logo } from "../../../sdk/ui/icons";
import { classGame } from "../../games";
import { usePage } from "../page";
import { useStyleSheet } from "../style-sheet";
import css from "./desk.css";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function Classes() {
  const { lobby } = usePage();
  const [owned] = useState(() => lobby.rooms.all().filter((room) => room.class && room.ownerKey));
  const [title, setTitle] = useState("");
  useStyleSheet(css);
  const create = () =>
    lobby.create({ game: classGame ?? "", class: true, keep: true, title: title.trim() || "My class" });
  useLayoutEffect(() => {
    if (owned.length === 0) create();
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    create();
  };
  return (
    <main class="layer curtain">
      <div class="panel stack classes" data-testid="classes">
        <Logo />
        <h1>Your classes</h1>
        <div class="section">
          {owned.map(({ code, title, visitedAt }) => (
            <button
              key={code}
              type="button"
              class="button"
              data-testid="open-class"
              onClick={() => lobby.join(code, { asOwner: true })}
            >
              <span>
                <bdi>{title || "Class"}</bdi>
                <small>
                  {showCode(code)} · {dates.format(visitedAt)}
                </small>
              </span>
              <Icon name="chevron" />
            </button>
          ))}
        </div>
        <form class="code-box" onSubmit={submit}>
          <input
            class="input"
            dir="auto"
            aria-label="Title of a new class"
            placeholder="Year 4 maths"
            maxLength={80}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
          <button type="submit" class="button primary" data-testid="new-class">
            New class
          </button>
        </form>
        <button type="button" class="quiet" onClick={() => lobby.front()}>
          Front page
        </button>
      </div>
    </main>
  );
}
