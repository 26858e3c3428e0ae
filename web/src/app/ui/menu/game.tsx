import { Choices, Section } from "../../../sdk/ui/controls";
import { useRefresh } from "../../../sdk/ui/hooks";
import { goalOf } from "../labels";
import { usePage } from "../page";
import { ControlList } from "../room/guide";
import type { TabProps } from "./tab";

/** The goal, the player's own choices in the game, and the controls. */
export function GameTab({ session, module }: TabProps) {
  const { screen } = usePage();
  useRefresh(150);
  const choosable = module.commands.filter((command) => "choices" in command);
  return (
    <>
      <p class="goal">
        {goalOf(module, session.state.value.match?.map ?? "")} {module.details}
      </p>
      {choosable.map(({ command, label, choices }) => (
        <Section key={command} title={label}>
          <Choices
            label={label}
            choices={choices}
            value={screen.view?.chosen(command) ?? 0}
            onChange={(value) => session.request({ verb: "command", text: command, value })}
          />
        </Section>
      ))}
      <Section title="Controls">
        <ControlList />
      </Section>
    </>
  );
}
