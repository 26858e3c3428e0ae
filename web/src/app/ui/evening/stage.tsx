/** What the stage of the evening puts over a match: the lobby, the countdown, the result or the podium. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useStore } from "../../../sdk/ui/hooks";
import { InRegion } from "../../../sdk/ui/in-region";
import { prepareGame } from "../../play/screen";
import type { Session } from "../../play/session";
import { onDemand } from "../on-demand";
import { usePage } from "../page";
import { useRoom } from "../room/use-room";

const loadScreens = () => import("./screens");
const Screens = onDemand(async () => (await loadScreens()).Screens);

/** The screens are fetched once the game's own files are in, and long before the first result. */
const fetchAfterMs = 5000;

export function EveningStage({ session }: { session: Session }) {
  const { focus, screen } = usePage();
  const { evening, poll, class: inClass } = useRoom(session);
  const { mode, page } = useStore(focus.state);
  const { watching } = useStore(session.replays.state);
  const stage = evening?.stage ?? "playing";
  const [roaming, setRoaming] = useState(false);
  const heldUp = Boolean(inClass?.paused || inClass?.mustPick || inClass?.claim);
  const card = heldUp || stage === "result" || stage === "podium" || (stage === "warmUp" && !roaming);

  useLayoutEffect(() => setRoaming(false), [stage]);
  // From running about in the warm-up, the way to the menu leads through the lobby.
  useLayoutEffect(() => {
    if (mode !== "menu" || page || !roaming) return;
    setRoaming(false);
    focus.enter("play");
  }, [focus, mode, page, roaming]);
  useLayoutEffect(() => {
    if (!card) return focus.regainLock();
    screen.hud.cover(true);
    focus.showCard(true);
    return () => {
      screen.hud.cover(false);
      focus.showCard(false);
    };
  }, [focus, screen, card]);

  useEffect(() => {
    // A class may be paused at any moment.
    const timer = setTimeout(() => loadScreens().catch(() => undefined), inClass ? 0 : fetchAfterMs);
    return () => clearTimeout(timer);
  }, []);
  const coming = evening?.queue[0] ? [evening.queue[0]] : (poll?.choices ?? []);
  useEffect(() => {
    for (const { game } of coming) void prepareGame(game);
  }, [coming.map(({ game }) => game).join()]);

  if (((stage === "playing" || watching) && !heldUp) || mode === "menu") return null;
  return (
    <InRegion name="screen">
      <Screens session={session} heldUp={heldUp} roaming={roaming} setRoaming={setRoaming} />
    </InRegion>
  );
}
