import { useState } from "preact/hooks";
import { maxNameLength } from "../../generated/catalog";
import { cut, inventName, tidyName } from "../../sdk/store/names";
import { Icon } from "../../sdk/ui/icons";
import { usePage } from "./page";

/** The player's name. It takes effect on Enter or on leaving the field, and an empty one is ignored. */
export function NameField() {
  const { lobby } = usePage();
  const [typed, setTyped] = useState(lobby.name);
  const keep = (name: string) => {
    lobby.rename(name);
    setTyped(tidyName(name) || lobby.name);
  };
  const type = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const fitting = cut(currentTarget.value, maxNameLength);
    // Writing to the field ends a word that an input method is still composing.
    if (fitting !== currentTarget.value) currentTarget.value = fitting;
    setTyped(currentTarget.value);
  };
  return (
    <span class="name-field">
      <input
        class="input"
        aria-label="Your name"
        data-testid="name"
        autocomplete="off"
        spellcheck={false}
        value={typed}
        onInput={type}
        onBlur={(event) => keep(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && keep(event.currentTarget.value)}
      />
      <button type="button" class="quiet" title="Another name" onClick={() => keep(inventName())}>
        <Icon name="shuffle" label="Another name" />
      </button>
    </span>
  );
}
