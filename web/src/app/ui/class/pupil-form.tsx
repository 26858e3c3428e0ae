import { useState } from "preact/hooks";
import { Confirm } from "../../../sdk/ui/controls";
import type { RegisterRow } from "../../../wasm/class";
import type { Session } from "../../play/session";
import { LevelFields } from "./level";
import { levelRequest } from "./requests";

interface Props {
  session: Session;
  pupil: RegisterRow;
  others: readonly RegisterRow[];
}

/** What a teacher can change of one pupil. */
export function PupilForm({ session, pupil, others }: Props) {
  const [name, setName] = useState<string>();
  const [twin, setTwin] = useState("");
  const { id: value } = pupil;
  const rename = (event: Event) => {
    event.preventDefault();
    session.request({ verb: "name", value, text: name ?? pupil.name });
  };
  return (
    <div class="section" data-testid="pupil-form">
      <form class="code-box" onSubmit={rename}>
        <input
          class="input"
          dir="auto"
          aria-label="Name"
          autocomplete="off"
          data-testid="pupil-name"
          maxLength={200}
          value={name ?? pupil.name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          Rename
        </button>
      </form>
      <LevelFields level={pupil.level} onChange={(level) => session.request(levelRequest(level, value))} />
      {others.length > 0 && (
        <div class="section">
          <div class="code-box">
            <select
              class="input"
              aria-label="The same pupil as"
              value={twin}
              onChange={(event) => setTwin(event.currentTarget.value)}
            >
              <option value="">The same pupil as…</option>
              {others.map((other) => (
                <option key={other.id} value={other.id}>
                  {other.name}
                </option>
              ))}
            </select>
            {twin && (
              <Confirm
                label="Merge"
                again="Really merge?"
                onConfirm={() => session.request({ verb: "merge", value, text: twin })}
              />
            )}
          </div>
          {twin && <small>This row goes. Its device and its marks become those of the pupil whom you chose.</small>}
        </div>
      )}
      <div class="buttons">
        <span data-testid="remove-pupil">
          <Confirm label="Remove" again="Really remove?" onConfirm={() => session.request({ verb: "kick", value })} />
        </span>
        {session.you?.owner && (
          <Confirm
            label="Make a helper"
            again="Let them run the class?"
            onConfirm={() => session.request({ verb: "promote", value })}
          />
        )}
      </div>
    </div>
  );
}
