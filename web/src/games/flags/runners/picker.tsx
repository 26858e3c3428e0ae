import type { GamePageProps } from "../../../sdk";
import { paintPortrait, signalColors } from "../../../sdk/render";
import { Section, Toggle, useCanvas, useStore } from "../../../sdk/ui";
import type { FlagsView } from "../view";
import { bustOf, type Character, characters } from "./characters";

const framing = { yaw: Math.PI - 0.4, pitch: 0.1, dye: signalColors.standard.friend, span: 0.75 };

function Portrait({ character }: { character: Character }) {
  const canvas = useCanvas((target) => paintPortrait(target, bustOf(character), framing), [character]);
  return <canvas ref={canvas} width={200} height={210} />;
}

/** The menu's page on which the player chooses who they run as. */
export function RunnerPage({ view }: GamePageProps) {
  const { preferences } = view as FlagsView;
  const saved = useStore(preferences.state);
  return (
    <>
      <Section title="Run as">
        <div class="fl-picker">
          {characters.map((character, n) => (
            <button
              key={character.name}
              type="button"
              data-testid={`character-${n}`}
              aria-pressed={n === saved.character}
              onClick={() => preferences.save({ character: n })}
            >
              <Portrait character={character} />
              {character.name}
            </button>
          ))}
        </div>
      </Section>
      <Section title="Sound">
        <Toggle label="Mute" value={saved.muted} onChange={(muted) => preferences.save({ muted })} />
      </Section>
    </>
  );
}
