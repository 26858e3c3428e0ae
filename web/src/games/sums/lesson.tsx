/** The editor of what is asked. It is also shown where another game's style sheet is in force, so it has none of its own. */
import { games } from "../../generated/catalog";
import { Constant, Signs, Syllabuses } from "../../generated/sums";
import type { LessonProps } from "../../sdk";
import { ChoiceRow, StopSlider } from "../../sdk/ui";

const known = games.find(({ name }) => name === "sums")?.options ?? [];
const usualNumbers = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20, 25, 30, 40, 50, 75, 99, 100, 200, 500, 999];
const operations = ["Add", "Subtract", "Multiply", "Divide"].map((verb, n) => `${Signs[n]} ${verb}`);
const tables = Array.from({ length: Constant.lastTable }, (_, n) => String(n + 1));
const termBits = (1 << Constant.addition) | (1 << Constant.subtraction);
const missingChoices = ["None", "Some", "All"].map((label, value) => ({ label, value }));

export const optionLabels = {
  operations: "Operations",
  smallest: "Smallest number",
  largest: "Largest number",
  tables: "Multiply by up to",
  minutes: "Minutes in a round",
  chosenTables: "Only these tables",
  missing: "Missing numbers",
};

export function Lesson({ options, preview, onChange }: LessonProps) {
  const field = (name: keyof typeof optionLabels) => {
    const { min = 0, max = 0, default: usual = 0 } = known.find((option) => option.name === name) ?? {};
    return {
      label: optionLabels[name],
      value: options[name] ?? usual,
      stops: usualNumbers.filter((stop) => stop >= min && stop <= max),
      onChange: (value: number) => onChange(name, value),
    };
  };
  const asked: number = Syllabuses[field("operations").value] ?? 0;
  const ask = (bits: number) => onChange("operations", (Syllabuses as readonly number[]).indexOf(bits));
  const products = (asked & ~termBits) > 0;
  const ranged = (asked & termBits) > 0 || field("chosenTables").value === 0;
  return (
    <div class="stack" data-testid="lesson">
      <Ticks required label={optionLabels.operations} names={operations} value={asked} onChange={ask} />
      {products && <Ticks {...field("chosenTables")} names={tables} />}
      {products && <StopSlider {...field("tables")} />}
      {ranged && <StopSlider {...field("smallest")} />}
      {ranged && <StopSlider {...field("largest")} />}
      <ChoiceRow {...field("missing")} choices={missingChoices} />
      {preview && (
        <div class="stack" role="status">
          <p data-testid="lesson-words">{preview.words.join(" ")}</p>
          <p class="buttons" data-testid="samples">
            <span>For example:</span>
            {preview.samples.map((sample) => (
              <bdi key={sample} class="chip info">
                {sample}
              </bdi>
            ))}
          </p>
        </div>
      )}
    </div>
  );
}

interface TicksProps {
  label: string;
  names: readonly string[];
  /** A bit for each name. */
  value: number;
  /** The last tick cannot be taken away. */
  required?: boolean;
  onChange(value: number): void;
}

function Ticks({ label, names, value, required, onChange }: TicksProps) {
  return (
    <div class="row wraps">
      <span>{label}</span>
      <fieldset class="choices" aria-label={label}>
        {names.map((name, n) => (
          <label key={name} class={(value >> n) & 1 ? "chosen" : undefined}>
            <input
              type="checkbox"
              class="overlaid"
              checked={((value >> n) & 1) === 1}
              disabled={required && value === 1 << n}
              onChange={() => onChange(value ^ (1 << n))}
            />
            {name}
          </label>
        ))}
      </fieldset>
    </div>
  );
}
