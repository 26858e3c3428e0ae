import { Clock, Hud, Status } from "../../generated/glide";
import { FrameReader } from "../../sdk/render";

export class Reading extends FrameReader {
  readonly hud = this.single(Hud);
  readonly status = this.single(Status);
  readonly clock = this.single(Clock);
}
