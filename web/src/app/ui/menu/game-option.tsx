import type { GameModule, LessonProps } from "../../../sdk/game";
import { ChoiceRow, Slider } from "../../../sdk/ui/controls";
import type { GameEntry } from "../../games";

export const noneIfZero = (value: number) => (value === 0 ? "None" : String(value));

/** A game's options: its own lesson editor if it has one, and a control for each of `offered` that that leaves out. */
export function GameOptions({
  module,
  offered,
  ...lesson
}: LessonProps & { module: GameModule; offered: GameEntry["options"] }) {
  const { Lesson } = module;
  const others = offered.filter(({ name }) => !Lesson || name === "minutes");
  return (
    <>
      {Lesson && <Lesson {...lesson} />}
      {others.map((option) => (
        <GameOption
          key={option.name}
          module={module}
          option={option}
          value={lesson.options[option.name] ?? option.default}
          onChange={(value) => lesson.onChange(option.name, value)}
        />
      ))}
    </>
  );
}

interface Props {
  module: GameModule;
  option: GameEntry["options"][number];
  value: number;
  onChange(value: number): void;
}

/** One of a game's options, as a choice or a slider. */
function GameOption({ module, option, value, onChange }: Props) {
  const { name, min, max } = option;
  const field = { label: module.optionLabels[name] ?? name, value, onChange };
  const labels = module.optionValues?.[name] ?? [];
  const choices = labels.map((label, index) => ({ label, value: min + index }));
  if (choices.length > max - min) return <ChoiceRow {...field} choices={choices} />;
  const format = (amount: number) => labels[amount - min] ?? noneIfZero(amount);
  return <Slider {...field} onRelease range={{ min, max, step: 1 }} format={format} />;
}
