/** What can be clicked during a match: the keypad, the choice of character, and the screens for being out and for the end. */

import type { GamePageProps } from "../../../sdk";
import { InRegion, Key, TouchFace, useInput, useStore } from "../../../sdk/ui";
import { actions } from "../actions";
import { keypad } from "../answer-input";
import type { SumsView } from "../view";
import { Picker } from "./picker";
import { DownloadButton, ResultsTable } from "./results";

type Props = { view: SumsView; request: GamePageProps["request"] };

export function Overlay({ view: shown, request }: GamePageProps) {
  const view = shown as SumsView;
  const { phase } = useStore(view.roundScreen.state);
  const { device } = useStore(useInput().focus.state);
  if (phase === "watching") return null;
  if (phase === "out" || phase === "over")
    return (
      <InRegion name="screen">
        <Results view={view} request={request} />
      </InRegion>
    );
  return (
    <>
      {phase === "choosing" && (
        <InRegion name="bottom">
          <section class="su-choosing" aria-label="Your character" data-testid="choosing">
            <p>Pick a character {device !== "touch" && <Key action="character" />} or start moving</p>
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

function Results({ view, request }: Props) {
  const { device } = useStore(useInput().focus.state);
  const { phase, mayReturn, seconds, undoneBy, rows } = useStore(view.roundScreen.state);
  const over = phase === "over";
  const leading = rows.some(({ member }) => member.you && member.leader);
  const command = (text: string) => () => request({ verb: "command", text, value: 0 });
  const [first, second] = rows;
  const winner = first && first.member.score > (second?.member.score ?? 0) ? first.member.name : "";
  return (
    <section class="panel su-results" aria-label="Results" data-testid={phase}>
      <header>
        <div>
          <h2>
            {over ? (
              winner ? (
                <>
                  <bdi>{winner}</bdi> wins the round!
                </>
              ) : (
                "The round is over"
              )
            ) : (
              "Out of joy!"
            )}
          </h2>
          <small>
            {over && (seconds > 0 ? `The next round starts in ${seconds} s.` : "The leader will start the next round.")}
            {!over &&
              (undoneBy ? (
                <>
                  <bdi>{undoneBy}</bdi> won the last of it.
                </>
              ) : (
                "A wrong answer came back."
              ))}
            {!over && " You keep your score."}
          </small>
        </div>
        <DownloadButton rows={rows} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus. */}
      <section class="su-scroll" aria-label="Accuracy, and seconds for each right answer" tabIndex={0} data-scrolls>
        <ResultsTable rows={rows} />
      </section>
      <footer>
        <Picker view={view} />
        <div class="buttons hide-empty">
          {!over && (
            <button
              type="button"
              class="button primary"
              data-testid="again"
              disabled={!mayReturn}
              onClick={() => view.answerInput.tap("again")}
            >
              Play again {device !== "touch" && <Key action="again" />}
            </button>
          )}
          {over && leading && seconds > 0 && (
            <button type="button" class="button" data-testid="hold" onClick={command("hold")}>
              Keep these up
            </button>
          )}
          {over && leading && (
            <button type="button" class="button primary" data-testid="next" onClick={command("next")}>
              Next round
            </button>
          )}
        </div>
      </footer>
    </section>
  );
}
