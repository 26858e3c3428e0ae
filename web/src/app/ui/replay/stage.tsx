/** Puts up the screen of a kill cam, or those of the match that has ended. Their code comes with the evening's. */
import { useStore } from "../../../sdk/ui/hooks";
import type { Session } from "../../play/session";
import { onDemand } from "../on-demand";

const ReplayScreens = onDemand(async () => (await import("../evening/screens")).ReplayScreens);

export function ReplayStage({ session }: { session: Session }) {
  const { view, recording, clip } = useStore(session.replays.state);
  return view === "killcam" || recording || clip ? <ReplayScreens session={session} /> : null;
}
