import type { GamePageProps } from "../../../sdk";
import { signalColors } from "../../../sdk/render";
import { useCanvas, useStore } from "../../../sdk/ui";
import { characters } from "../people/characters";
import type { SumsView } from "../view";
import { paintCharacter } from "./portraits";

function Portrait({ character }: { character: number }) {
  const canvas = useCanvas((target) => paintCharacter(target, character, signalColors.standard.friend), [character]);
  return <canvas ref={canvas} width={120} height={120} />;
}

/** The four characters, each with its ability. */
export function Picker({ view }: { view: SumsView }) {
  const chosen = useStore(view.preferences.state).character;
  return (
    <div class="su-picker">
      {characters.map(({ name, ability, hint }, n) => (
        <button
          key={name}
          type="button"
          data-testid={`character-${n}`}
          aria-pressed={n === chosen}
          onClick={() => view.answerInput.pick(n)}
        >
          <Portrait character={n} />
          <b>{name}</b>
          <span class="su-hint">
            <b>{ability}.</b> {hint}
          </span>
        </button>
      ))}
    </div>
  );
}

export function CharacterPage({ view }: GamePageProps) {
  return (
    <div class="stack">
      <Picker view={view as SumsView} />
      <small>You change the next time that you are shielded.</small>
    </div>
  );
}
