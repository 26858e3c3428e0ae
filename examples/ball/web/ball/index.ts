import * as ball from "volley/generated/ball";
import { kitGame } from "volley/sdk/kit";
import { BallView } from "./view";

export default kitGame(ball, BallView);
