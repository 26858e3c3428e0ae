import { Card, Hud, Round, Status } from "../../generated/sums";
import { FrameReader } from "../../sdk/render";

export class Reading extends FrameReader {
  readonly hud = this.single(Hud);
  readonly status = this.single(Status);
  readonly round = this.single(Round);
  readonly card = this.single(Card);

  get practising(): boolean {
    return this.round(Round.practice) > 0;
  }
}
