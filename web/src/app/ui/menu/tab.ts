import type { GameModule } from "../../../sdk/game";
import type { Session } from "../../play/session";

/** What each page of the menu is given. */
export interface TabProps {
  session: Session;
  module: GameModule;
}
