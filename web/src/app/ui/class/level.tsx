import { maxLevel } from "../../../generated/catalog";
import { ChoiceRow, Toggle } from "../../../sdk/ui/controls";
import type { Level } from "../../../wasm/class";

const steps = Array.from({ length: maxLevel + 1 }, (_, step) => ({
  value: step,
  label: step ? String(step) : "As set",
}));

/** Empty for the lesson as it is set. */
export function describeLevel({ step, adapts }: Level): string {
  if (step === 0) return adapts ? "Adapts" : "";
  return adapts ? `Level ${step}, adapts` : `Level ${step}`;
}

export function LevelFields({ level, onChange }: { level: Level; onChange(level: Level): void }) {
  return (
    <>
      <ChoiceRow
        label="Level (1 is easiest)"
        choices={steps}
        value={level.step}
        onChange={(step) => onChange({ ...level, step })}
      />
      <Toggle
        label="Adapts"
        hint="It rises after right answers, and falls after wrong ones"
        value={level.adapts}
        onChange={(adapts) => onChange({ ...level, adapts })}
      />
    </>
  );
}
