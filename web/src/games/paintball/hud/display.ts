/** The readouts over the picture. The page is touched only when one of them changes. */

import { onChange, type Palette } from "../../../sdk";
import { meanings } from "../../../sdk/render";
import { Notices } from "../../../sdk/shooter";
import { hunterColors } from "../palette";
import type { Reading } from "../reading";
import { panels, type Update } from "./panels";

export class Display extends Notices<"healed" | "warped"> {
  private readonly updates: Update[];
  private readonly repaint = onChange((palette: Palette) =>
    this.recolor({ ...meanings[palette], foe: hunterColors[palette].clone().offsetHSL(0, 0, 0.04) }),
  );

  constructor(parent: HTMLElement | undefined) {
    super(parent, ["healed", "warped"]);
    this.updates = panels.map((panel) => panel(this.root));
  }

  update(reading: Reading, palette: Palette): void {
    this.repaint(palette);
    for (const update of this.updates) update(reading);
  }
}
