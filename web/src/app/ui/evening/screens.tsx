/** The evening's screens, which are fetched on demand. */
import { useStore } from "../../../sdk/ui/hooks";
import { InRegion } from "../../../sdk/ui/in-region";
import type { Session } from "../../play/session";
import { ClassCard } from "../class/pupil-cards";
import { Countdown } from "./countdown";
import { LobbyCard, RoamingBar } from "./lobby-card";
import { Podium } from "./podium";
import { ResultCard } from "./result-card";

export { ClipInMenu } from "../../clip/kill-cam";
export { OwnName } from "../class/pupil-cards";
export { ReplayScreens } from "../replay/screens";
export { EveningPage } from "./page";

interface Props {
  session: Session;
  /** A class is paused, or does not know yet who the pupil is. */
  heldUp: boolean;
  /** The player has left the lobby's card, to run about. */
  roaming: boolean;
  setRoaming(roaming: boolean): void;
}

export function Screens({ session, heldUp, roaming, setRoaming }: Props) {
  const { evening, result, class: inClass } = useStore(session.state);
  if (inClass && heldUp) return <ClassCard session={session} state={inClass} />;
  switch (evening?.stage) {
    case "warmUp":
      return roaming ? (
        <RoamingBar session={session} onBack={() => setRoaming(false)} />
      ) : (
        <LobbyCard session={session} onRoam={() => setRoaming(true)} />
      );
    case "countdown":
      return <Countdown session={session} />;
    case "suddenDeath":
      return (
        <InRegion name="top">
          <p class="chip sudden-death" role="status" data-testid="sudden-death">
            Sudden death
          </p>
        </InRegion>
      );
    case "result":
      return result ? <ResultCard session={session} result={result} /> : null;
    case "podium":
      return <Podium session={session} />;
    default:
      return null;
  }
}
