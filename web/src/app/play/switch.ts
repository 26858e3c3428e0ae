import type { Request } from "../../sdk/frame";
import { loadCode } from "../../wasm/load";
import { findGame } from "../games";
import { loadGame } from "./screen";
import type { Session } from "./session";

type SwitchRequest = Extract<Request, { verb: "switch" }>;

/** A slow download must not undo a switch that was asked for after it. */
const latest = new WeakMap<Session, SwitchRequest>();

/**
 * Asks the host for another game only once this page can play it, since a switch cannot be undone. `report` is given
 * what to tell the player meanwhile. A failure goes to the log too, as the menu may be shut by then.
 */
export async function requestSwitch(session: Session, request: SwitchRequest, report: (status: string) => void) {
  const game = request.text;
  const title = findGame(game)?.title ?? game;
  latest.set(session, request);
  report(`Loading ${title}…`);
  const fetched = await Promise.all([loadCode(game), loadGame(game)]).catch(() => undefined);
  if (latest.get(session) !== request) return;
  const failure = fetched ? "" : `${title} did not load, so this match goes on. Check your network and try again.`;
  report(failure);
  if (failure) session.log.add("refused", failure);
  else session.request(request);
}
