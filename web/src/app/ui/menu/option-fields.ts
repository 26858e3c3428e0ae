import type { Options } from "../../../sdk/store/options";
import { useStore } from "../../../sdk/ui/hooks";
import { usePage } from "../page";

/** Gives the props with which a form control edits one of the stored options. */
export function useOptionField() {
  const { options } = usePage();
  const values = useStore(options);
  return <Name extends keyof Options>(name: Name) => ({
    value: values[name],
    onChange: (value: Options[Name]) => options.update({ [name]: value }),
  });
}

export const percent = (share: number) => `${Math.round(share * 100)}%`;
