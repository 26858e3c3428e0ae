/** What can be clicked during a match: the keypad, the choice of character, and the card for being out. */

import type { GamePageProps } from "../../../sdk";
import { InRegion, Key, TouchFace, useInput, useStore } from "../../../sdk/ui";
import { actions } from "../actions";
import { keypad } from "../answer-input";
import type { SumsView } from "../view";
import { Picker } from "./picker";

export function Overlay({ view: shown }: GamePageProps) {
  const view = shown as SumsView;
  const { phase } = useStore(view.roundScreen.state);
  const { device } = useStore(useInput().focus.state);
  if (phase === "watching" || phase === "over") return null;
  if (phase === "out")
    return (
      <InRegion name="screen">
        <Out view={view} />
      </InRegion>
    );
  return (
    <>
      {phase === "choosing" && (
        <InRegion name="bottom">
          <section class="su-choosing" aria-label="Your character" data-testid="choosing">
            <p>Pick a character {device !== "touch" && <Key action="character" />}</p>
            <Picker view={view} />
          </section>
        </InRegion>
      )}
      {device !== "touch" && (
        <InRegion name="right">
          <Keypad view={view} cursor={device === "gamepad"} />
        </InRegion>
      )}
    </>
  );
}

/** For a mouse or a gamepad. A touch screen has the page's own. */
function Keypad({ view, cursor }: { view: SumsView; cursor: boolean }) {
  const { key } = useStore(view.answerInput.cursor);
  return (
    <div class="su-keypad" data-testid="keypad">
      {keypad.map((id, n) => {
        const action = actions.find((each) => each.id === id);
        return (
          <button
            key={id}
            type="button"
            tabIndex={-1}
            aria-label={action?.label}
            aria-current={cursor && n === key}
            data-key={id}
            onClick={() => view.answerInput.tap(id)}
          >
            <TouchFace touch={action?.touch} />
          </button>
        );
      })}
    </div>
  );
}

function Out({ view }: { view: SumsView }) {
  const { device } = useStore(useInput().focus.state);
  const { mayReturn } = useStore(view.roundScreen.state);
  return (
    <section class="panel su-out" aria-label="Out of joy" data-testid="out">
      <h2>Out of joy!</h2>
      <p>You keep your score, and are back in a moment.</p>
      <Picker view={view} />
      <button
        type="button"
        class="button primary"
        data-testid="again"
        disabled={!mayReturn}
        onClick={() => view.answerInput.tap("again")}
      >
        Play again {device !== "touch" && <Key action="again" />}
      </button>
    </section>
  );
}
