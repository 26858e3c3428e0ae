/** Form controls that each edit one of the stored options. */
import type { Options, Range } from "../../../sdk/store/options";
import { type Choice, ChoiceRow, Slider, Toggle } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { usePage } from "../page";

type NameOf<T> = { [Name in keyof Options]: Options[Name] extends T ? Name : never }[keyof Options];

function useOption<Name extends keyof Options>(name: Name) {
  const { options } = usePage();
  return { value: useStore(options)[name], onChange: (value: Options[Name]) => options.update({ [name]: value }) };
}

export const percent = (share: number) => `${Math.round(share * 100)}%`;

export function OptionSlider({
  name,
  ...rest
}: {
  name: NameOf<number>;
  label: string;
  range: Range;
  format(value: number): string;
}) {
  return <Slider {...rest} {...useOption(name)} />;
}

export function OptionToggle({ name, ...rest }: { name: NameOf<boolean>; label: string; hint?: string }) {
  return <Toggle {...rest} {...useOption(name)} />;
}

export function OptionChoices<Name extends keyof Options>({
  name,
  ...rest
}: {
  name: Name;
  label: string;
  choices: readonly Choice<Options[Name]>[];
}) {
  return <ChoiceRow {...rest} {...useOption(name)} />;
}
