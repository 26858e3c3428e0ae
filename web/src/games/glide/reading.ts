import { Hud, Status } from "../../generated/glide";
import { Reader } from "../../sdk/render";

export class Reading extends Reader {
  readonly hud = this.single(Hud);
  readonly status = this.single(Status);
}
