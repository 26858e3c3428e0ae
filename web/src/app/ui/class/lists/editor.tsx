/** A list that is pasted or opened as a file, previewed, and then sent to the room. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Confirm } from "../../../../sdk/ui/controls";
import { Problem } from "../../problem";
import { type List, ListError, maxSheetLength, type Row, readSheet, writeSheet } from "./sheet";

interface Props<Item> {
  /** What the items are called, such as "names". */
  noun: string;
  hint: string;
  placeholder: string;
  /** The list that the room has. */
  kept: readonly Item[];
  header: readonly string[];
  cellsOf(item: Item): string[];
  read(rows: readonly Row[]): List<Item>;
  onUse(items: readonly Item[]): void;
}

export function ListEditor<Item>({ noun, hint, placeholder, kept, header, cellsOf, read, onUse }: Props<Item>) {
  /** It is undefined while the room's own list is shown. */
  const [draft, setDraft] = useState<string>();
  const [reading, setReading] = useState<List<Item> | Error>();
  const keptText = kept.length > 0 ? writeSheet([header, ...kept.map(cellsOf)]) : "";
  // A draft stays until the room has taken it. A plain effect waits for a paint, and would wipe what was typed by then.
  useLayoutEffect(() => setDraft(undefined), [keptText]);
  useEffect(() => {
    if (!draft?.trim()) return setReading(undefined);
    let wanted = true;
    const failed = (error: unknown) =>
      error instanceof ListError ? error : new Error("The list reader could not be fetched. Check the connection.");
    void readSheet(draft)
      .then(read)
      .catch(failed)
      .then((outcome) => wanted && setReading(outcome));
    return () => {
      wanted = false;
    };
  }, [draft, read]);

  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    if (!file) return;
    if (file.size > maxSheetLength) return setReading(new Error("That file is too large to be a list."));
    const reader = new FileReader();
    reader.onload = () => setDraft(String(reader.result));
    reader.onerror = () => setReading(new Error("That file could not be opened."));
    reader.readAsText(file);
  };
  const list = reading instanceof Error ? undefined : reading;
  const changed = list && writeSheet([header, ...list.items.map(cellsOf)]) !== keptText;
  return (
    <div class="section list-editor" data-testid={`list-${noun}`}>
      <small>{hint}</small>
      <textarea
        class="input"
        dir="auto"
        rows={6}
        spellcheck={false}
        aria-label={`The list of ${noun}`}
        placeholder={placeholder}
        value={draft ?? keptText}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      {reading instanceof Error && <Problem text={reading.message} />}
      <div class="buttons">
        {changed && (
          <button type="button" class="button primary" data-testid="use-list" onClick={() => onUse(list.items)}>
            Use these {noun} ({list.items.length})
          </button>
        )}
        <label class="button">
          Open a CSV file
          <input type="file" class="unseen" accept=".csv,.tsv,.txt,text/csv,text/plain" onChange={open} />
        </label>
        {kept.length > 0 && <Confirm label="Remove the list" again="Really remove?" onConfirm={() => onUse([])} />}
      </div>
      {kept.length > 0 && !changed && (
        <small class="good" role="status" data-testid="list-kept">
          The class has this list of {noun} ({kept.length}).
        </small>
      )}
      {changed && (
        <Preview notes={list.notes}>
          {list.items.map((item, at) => (
            <li key={at}>
              {cellsOf(item).map((cell, column) => (
                <bdi key={column}>{cell}</bdi>
              ))}
            </li>
          ))}
        </Preview>
      )}
    </div>
  );
}

function Preview({ notes, children }: { notes: readonly string[]; children: ComponentChildren }) {
  return (
    <section class="section" aria-label="Preview" data-testid="list-preview">
      {notes.map((note) => (
        <small key={note} class="warn">
          {note}
        </small>
      ))}
      <ol class="list-preview">{children}</ol>
    </section>
  );
}
