import { Toggle } from "../../sdk/ui/controls";
import { useOptionField } from "./menu/option-fields";

/** The player's consent to show their address in a room that a player hosts. */
export function DirectToggle() {
  const field = useOptionField();
  return (
    <Toggle
      {...field("directToPlayers")}
      label="Connect directly to players"
      hint="Can cut lag when a player hosts. That host sees your IP address, or all who join do if you host."
    />
  );
}
