import { Hud, Round, Status } from "../../generated/sums";
import { Reader } from "../../sdk/render";

export class Reading extends Reader {
  readonly hud = this.single(Hud);
  readonly status = this.single(Status);
  readonly round = this.single(Round);
}
