import type { GameModule } from "../../../sdk/game";
import { ChoiceRow, Slider } from "../../../sdk/ui/controls";
import type { GameEntry } from "../../games";

export const noneIfZero = (value: number) => (value === 0 ? "None" : String(value));

interface Props {
  module: GameModule;
  option: GameEntry["options"][number];
  value: number;
  onChange(value: number): void;
}

/** One of a game's options, as a choice or a slider. */
export function GameOption({ module, option, value, onChange }: Props) {
  const { name, min, max } = option;
  const field = { label: module.optionLabels[name] ?? name, value, onChange };
  const labels = module.optionValues?.[name] ?? [];
  const choices = labels.map((label, index) => ({ label, value: min + index }));
  if (choices.length > max - min) return <ChoiceRow {...field} choices={choices} />;
  const format = (amount: number) => labels[amount - min] ?? noneIfZero(amount);
  const usual = module.optionStops?.[name]?.filter((stop) => stop >= min && stop <= max);
  if (!usual) return <Slider {...field} onRelease range={{ min, max, step: 1 }} format={format} />;
  // A room that was made through the API may have any value.
  const stops = [...new Set([...usual, value])].sort((a, b) => a - b);
  return (
    <Slider
      key={stops.length}
      onRelease
      label={field.label}
      range={{ min: 0, max: stops.length - 1, step: 1 }}
      value={stops.indexOf(value)}
      format={(stop) => format(stops[stop] ?? value)}
      onChange={(stop) => field.onChange(stops[stop] ?? value)}
    />
  );
}
