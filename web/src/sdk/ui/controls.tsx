/** The form controls that every menu is made of. */
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useState } from "preact/hooks";
import type { Range } from "../store/options";
import { useInput, useStore } from "./hooks";

/** The gamepad's button for an action if that is in use, or else the key. */
export function Key({ action }: { action: string }) {
  const { focus, intent } = useInput();
  const { device } = useStore(focus.state);
  useStore(intent.keymap.state);
  const name = intent.keymap.nameOf(action, device) || intent.keymap.nameOf(action, "keyboard");
  return name ? <kbd>{name}</kbd> : null;
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="section">
      <h2 class="caption">{title}</h2>
      {children}
    </section>
  );
}

interface Field<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Toggle({ label, value, onChange, hint }: Field<boolean> & { hint?: string }) {
  const hintId = useId();
  return (
    <label class="row">
      <span>
        {label}
        {hint && <small id={hintId}>{hint}</small>}
      </span>
      <input
        type="checkbox"
        class="switch"
        aria-label={label}
        aria-describedby={hint && hintId}
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps extends Field<number> {
  range: Range;
  format?(value: number): string;
  /** Reports only where the thumb is let go, as suits a value that the host must hear. */
  onRelease?: boolean;
}

/** How long a thumb that has been let go waits for its value to be taken. */
const answerMs = 2000;

export function Slider({ label, value, onChange, range, format = String, onRelease }: SliderProps) {
  const [dragged, setDragged] = useState<number>();
  // A plain effect waits for a paint, and on a slow machine would undo a drag that had begun by then.
  useLayoutEffect(() => setDragged(undefined), [value]);
  const [released, setReleased] = useState(false);
  useEffect(() => {
    if (!released) return;
    // The value may have been refused, or lost with the connection.
    const timer = setTimeout(() => setDragged(undefined), answerMs);
    return () => clearTimeout(timer);
  }, [released, dragged]);
  const drag = (to: number) => {
    setDragged(to);
    setReleased(false);
  };
  const release = (chosen: number) => {
    setReleased(true);
    onChange(chosen);
  };
  const shown = dragged ?? value;
  const filled = `${(100 * (shown - range.min)) / Math.max(range.step, range.max - range.min)}%`;
  return (
    <label class="row">
      <span>{label}</span>
      <span class="slider">
        <input
          type="range"
          {...range}
          value={shown}
          aria-label={label}
          aria-valuetext={format(shown)}
          style={{ "--filled": filled }}
          onInput={(event) => (onRelease ? drag : onChange)(event.currentTarget.valueAsNumber)}
          onChange={(event) => onRelease && release(event.currentTarget.valueAsNumber)}
          onBlur={() => setDragged(undefined)}
        />
        <b aria-hidden="true">{format(shown)}</b>
      </span>
    </label>
  );
}

/** A slider for a range that is too wide to drag through one by one. A value between its stops becomes one. */
export function StopSlider({ label, value, onChange, stops: usual }: Field<number> & { stops: readonly number[] }) {
  const stops = [...new Set([...usual, value])].sort((a, b) => a - b);
  return (
    <Slider
      key={stops.length}
      onRelease
      label={label}
      range={{ min: 0, max: stops.length - 1, step: 1 }}
      value={stops.indexOf(value)}
      format={(stop) => String(stops[stop] ?? value)}
      onChange={(stop) => onChange(stops[stop] ?? value)}
    />
  );
}

export interface Choice<T> {
  label: string;
  value: T;
  hint?: string;
}

/** Radio buttons drawn as one strip. */
export function Choices<T>({ label, value, onChange, choices }: Field<T> & { choices: readonly Choice<T>[] }) {
  const group = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.label} class={choice.value === value ? "chosen" : undefined}>
          <input type="radio" name={group} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          {choice.label}
          {choice.hint && <small>{choice.hint}</small>}
        </label>
      ))}
    </div>
  );
}

/** Choices beside their label. */
export function ChoiceRow<T>(field: Field<T> & { choices: readonly Choice<T>[] }) {
  return (
    <div class="row wraps">
      <span>{field.label}</span>
      <Choices {...field} />
    </div>
  );
}

const secondPressMs = 4000;

/** A button for what cannot be undone: it acts on a second press. */
export function Confirm({ label, again, onConfirm }: { label: string; again: string; onConfirm(): void }) {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    if (!armed) return;
    const timer = setTimeout(() => setArmed(false), secondPressMs);
    return () => clearTimeout(timer);
  }, [armed]);
  const press = () => {
    setArmed(!armed);
    if (armed) onConfirm();
  };
  return (
    <button type="button" class={armed ? "button armed" : "button"} aria-live="polite" onClick={press}>
      {armed ? again : label}
    </button>
  );
}
