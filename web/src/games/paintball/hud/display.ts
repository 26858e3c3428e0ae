import type { ViewContext } from "../../../sdk";
import { ShooterHud } from "../../../sdk/shooter";
import type { Reading } from "../reading";
import { panels } from "./panels";

export class Display extends ShooterHud<Reading, "healed" | "warped"> {
  constructor(context: ViewContext, reading: Reading) {
    super(context, reading, ["healed", "warped"]);
    this.addPanels(panels, {});
  }
}
