/** The matches that are to come, which the leader edits. */
import { useState } from "preact/hooks";
import { ChoiceRow, Slider } from "../../../sdk/ui/controls";
import { Icon } from "../../../sdk/ui/icons";
import { type Entry, writeEntry } from "../../../wasm/evening";
import { defaultGame, findGame, gameList } from "../../games";
import type { Session } from "../../play/session";
import { useModule } from "../game-module";
import { mapLabel } from "../labels";
import { GameOptions } from "../menu/game-option";
import { EntryLabel } from "./entry";

const usualMinutes = 5;
const longestOffered = 20;

const entryOf = (game: string, minutes: number): Entry => ({
  game,
  map: findGame(game)?.maps[0] ?? "",
  options: {},
  minutes,
});

export function Playlist({ session, queue }: { session: Session; queue: readonly Entry[] }) {
  const [editing, setEditing] = useState<number>();
  const leading = session.you?.leader;
  const put = (value: number, entry: Entry) => session.request({ verb: "putEntry", value, text: writeEntry(entry) });
  const move = (verb: "raiseEntry" | "dropEntry", value: number) => {
    setEditing(undefined);
    session.request({ verb, value });
  };
  const add = () => {
    put(queue.length, entryOf(defaultGame, usualMinutes));
    setEditing(queue.length);
  };
  return (
    <>
      <ol class="playlist" data-testid="playlist">
        {queue.map((entry, at) => (
          <li key={at}>
            <EntryLabel entry={entry} />
            {leading && (
              <span class="buttons">
                <button
                  type="button"
                  class="button"
                  aria-expanded={editing === at}
                  data-testid="edit-entry"
                  onClick={() => setEditing(editing === at ? undefined : at)}
                >
                  <Icon name="sliders" label="Edit" />
                </button>
                <button type="button" class="button raise" disabled={at === 0} onClick={() => move("raiseEntry", at)}>
                  <Icon name="chevron" label="Move up" />
                </button>
                <button type="button" class="button" data-testid="drop-entry" onClick={() => move("dropEntry", at)}>
                  <Icon name="cross" label="Remove" />
                </button>
              </span>
            )}
            {leading && editing === at && <EntryForm entry={entry} onChange={(changed) => put(at, changed)} />}
          </li>
        ))}
      </ol>
      {leading && (
        <div class="buttons">
          <button type="button" class="button" data-testid="add-entry" onClick={add}>
            Add a match
          </button>
        </div>
      )}
    </>
  );
}

function EntryForm({ entry, onChange }: { entry: Entry; onChange(entry: Entry): void }) {
  const game = findGame(entry.game);
  const module = useModule(entry.game);
  // The entry's own length goes before a game's option for one.
  const options = game?.options.filter(({ name }) => name !== "minutes") ?? [];
  return (
    <div class="section entry-form">
      <ChoiceRow
        label="Game"
        choices={gameList.map(({ name, title }) => ({ label: title, value: name }))}
        value={entry.game}
        onChange={(name) => onChange(entryOf(name, entry.minutes))}
      />
      <ChoiceRow
        label="Map"
        choices={game?.maps.map((name) => ({ label: mapLabel(module, name), value: name })) ?? []}
        value={entry.map}
        onChange={(map) => onChange({ ...entry, map })}
      />
      <Slider
        onRelease
        label="Minutes"
        range={{ min: 0, max: Math.max(longestOffered, entry.minutes), step: 1 }}
        format={(minutes) => (minutes === 0 ? "Usual" : String(minutes))}
        value={entry.minutes}
        onChange={(minutes) => onChange({ ...entry, minutes })}
      />
      {module && (
        <GameOptions
          module={module}
          offered={options}
          options={entry.options}
          onChange={(name, value) => onChange({ ...entry, options: { ...entry.options, [name]: value } })}
        />
      )}
    </div>
  );
}
