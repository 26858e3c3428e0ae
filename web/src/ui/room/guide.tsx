import type { Action } from "../../games/game";
import { moveKeys, pageKeys } from "../../input/bindings";
import { Key } from "../controls";

/** Every control, each with its first key. */
export function ControlList({ actions }: { actions: readonly Action[] }) {
  const rows = [
    { label: "Move", keys: Object.values(moveKeys).map(([key]) => key) },
    { label: "Look", keys: ["Mouse"] },
    ...actions.map(({ label, keys }) => ({ label, keys: keys.slice(0, 1) })),
    { label: "Scores", keys: pageKeys.scoreboard },
    { label: "Chat", keys: pageKeys.chat.slice(0, 1) },
    { label: "Menu and invite", keys: pageKeys.menu },
  ];
  return (
    <dl class="control-list">
      {rows.map(({ label, keys }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {keys.map((code) => (
              <Key key={code} code={code} />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
