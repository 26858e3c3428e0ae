/** The owner's settings that are typed. What is typed stays in its field until the server has taken it. */
import { useState } from "preact/hooks";

/** Resolves to whether the server took the text. */
type Save = (text: string) => Promise<boolean>;

/** `draft` is undefined while nothing has been typed. */
function useDraft(save: Save) {
  const [draft, setDraft] = useState<string>();
  const [saved, setSaved] = useState(false);
  const type = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    setDraft(currentTarget.value);
    setSaved(false);
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    if (draft === undefined || !(await save(draft))) return;
    // More may have been typed while the request was out.
    setDraft((now) => (now === draft ? undefined : now));
    setSaved(true);
  };
  return { draft, saved, type, submit };
}

export function TitleForm({ title, save }: { title: string; save: Save }) {
  const { draft, saved, type, submit } = useDraft(save);
  return (
    <form class="text-form" onSubmit={submit}>
      <span>
        Title
        <small role="status">{saved ? "Saved." : "Shown on the invitation"}</small>
      </span>
      <div class="code-box">
        <input
          class="input"
          dir="auto"
          aria-label="Title"
          placeholder="Friday game night"
          autocomplete="off"
          data-testid="room-title"
          value={draft ?? title}
          onInput={type}
        />
        <button type="submit" class="button" disabled={draft === undefined}>
          Save
        </button>
      </div>
    </form>
  );
}

export function PasswordForm({ isSet, save }: { isSet: boolean; save: Save }) {
  const { draft = "", saved, type, submit } = useDraft(save);
  const whenSet = saved ? "Saved. Those who are here stay." : "Newcomers are asked for it";
  return (
    <form class="text-form" data-testid="password-form" onSubmit={submit}>
      <span>
        Password
        <small role="status">{isSet ? whenSet : "There is none"}</small>
      </span>
      <div class="code-box">
        <input
          class="input"
          type="password"
          aria-label="New password"
          placeholder="New password"
          autocomplete="new-password"
          data-testid="room-password"
          value={draft}
          onInput={type}
        />
        <button type="submit" class="button" disabled={draft.trim() === ""}>
          {isSet ? "Change" : "Set"}
        </button>
        {isSet && (
          <button type="button" class="button" data-testid="remove-password" onClick={() => save("")}>
            Remove
          </button>
        )}
      </div>
    </form>
  );
}
