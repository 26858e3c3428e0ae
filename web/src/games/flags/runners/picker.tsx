import type { GamePageProps } from "../../../sdk";
import { meanings, paintPortrait } from "../../../sdk/render";
import { Section, Toggle, useCanvas, useStore } from "../../../sdk/ui";
import type { FlagsView } from "../view";
import { bustOf, type Character, characters } from "./characters";

const sitting = { yaw: Math.PI - 0.4, pitch: 0.1, dye: meanings.standard.friend, span: 0.75 };

function Portrait({ character }: { character: Character }) {
  const canvas = useCanvas((target) => paintPortrait(target, bustOf(character), sitting), [character]);
  return <canvas ref={canvas} width={200} height={210} />;
}

/** The menu's page on which the player chooses who they run as. */
export function RunnerPage({ view }: GamePageProps) {
  const { locker } = view as FlagsView;
  const kept = useStore(locker.state);
  return (
    <>
      <Section title="Run as">
        <div class="fl-picker">
          {characters.map((character, n) => (
            <button
              key={character.name}
              type="button"
              data-testid={`character-${n}`}
              aria-pressed={n === kept.character}
              onClick={() => locker.save({ character: n })}
            >
              <Portrait character={character} />
              {character.name}
            </button>
          ))}
        </div>
      </Section>
      <Section title="Sound">
        <Toggle label="Mute" value={kept.muted} onChange={(muted) => locker.save({ muted })} />
      </Section>
    </>
  );
}
