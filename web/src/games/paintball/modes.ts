/** Who can hurt a player, which each chooses for themselves. */
import { Constant } from "../../generated/paintball";

export const modes = [
  { label: "PVP", hint: "Hunters and other PVP players can hurt you.", value: Constant.ModePvp },
  { label: "PVE", hint: "Only hunters can hurt you.", value: Constant.ModePve },
  { label: "Peaceful", hint: "Nothing can hurt you, and hunters leave you alone.", value: Constant.ModePeaceful },
] as const;
