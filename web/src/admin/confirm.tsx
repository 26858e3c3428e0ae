import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Operator } from "./operator";
import type { Question } from "./questions";

/** The server's bound on a message. */
const maxLine = 80;

/** Asks before an act. The tables change under the pointer, so no click in them acts by itself. */
export function Confirm({ question, operator, closed }: { question: Question; operator: Operator; closed(): void }) {
  const { title, consequence, verb, time, line } = question;
  const dialog = useRef<HTMLDialogElement>(null);
  const [answer, setAnswer] = useState({ minutes: time?.first ?? 0, line: "" });
  const [{ waiting, problem }, setOutcome] = useState({ waiting: false, problem: "" });
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const submit = async (event: Event) => {
    event.preventDefault();
    setOutcome({ waiting: true, problem: "" });
    const problem = await operator.act(question.act(answer));
    if (problem) setOutcome({ waiting: false, problem });
    else dialog.current?.close();
  };
  return (
    <dialog ref={dialog} class="panel" aria-labelledby="question" onClose={closed}>
      <form class="card-body" onSubmit={submit}>
        <h2 id="question">{title}</h2>
        <p>{consequence}</p>
        {line && (
          <label class="section">
            <span class="caption">{line.label}</span>
            <input
              class="input"
              data-testid="line"
              required={line.required}
              maxLength={maxLine}
              onInput={(event) => setAnswer({ ...answer, line: event.currentTarget.value })}
            />
          </label>
        )}
        {time && (
          <fieldset>
            <legend class="caption">{time.label}</legend>
            <div class="choices">
              {Object.entries(time.choices).map(([label, minutes]) => (
                <label key={label} class={minutes === answer.minutes ? "chosen" : undefined}>
                  <input
                    type="radio"
                    name="time"
                    checked={minutes === answer.minutes}
                    onChange={() => setAnswer({ ...answer, minutes })}
                  />
                  {label}
                </label>
              ))}
            </div>
          </fieldset>
        )}
        <p role="alert" class="bad hide-empty">
          {problem}
        </p>
        <div class="buttons">
          <button type="button" class="button" data-testid="cancel" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="button primary" data-testid="confirm" disabled={waiting}>
            {verb}
          </button>
        </div>
      </form>
    </dialog>
  );
}
