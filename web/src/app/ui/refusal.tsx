import { useState } from "preact/hooks";
import { useStore } from "../../sdk/ui/hooks";
import { Icon } from "../../sdk/ui/icons";
import type { Session } from "../play/session";

/** Repeats what the host turns down while it is shown, on a page that covers the chat log. */
export function Refusal({ session }: { session: Session }) {
  const { lines } = useStore(session.log.state);
  const [seen] = useState(lines.at(-1)?.key ?? -1);
  const refusal = lines.findLast(({ tone, key }) => tone === "refused" && key > seen);
  if (!refusal) return null;
  return (
    <p class="chip bad" role="alert">
      <Icon name="alert" />
      {refusal.text}
    </p>
  );
}
