import { Toggle } from "../../sdk/ui/controls";
import { useOptionField } from "./menu/option-fields";

/** The player's consent to show their address in a room that a player hosts. */
export function DirectToggle() {
  const field = useOptionField();
  return (
    <Toggle
      {...field("directToPlayers")}
      label="Connect directly to players"
      hint="Can cut lag in a room that a player hosts. Shows your IP address to that player, or to everyone who joins if you are the host."
    />
  );
}
