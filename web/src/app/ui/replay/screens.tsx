import type { Hud } from "../../../sdk/hud/hud";
import { addStyles } from "../../../sdk/styles";
import { useStore } from "../../../sdk/ui/hooks";
import { ClipInHud, useClip } from "../../clip/plate";
import type { Session } from "../../play/session";
import { usePage } from "../page";
import { BestPlay } from "./best-play";
import { KillCam } from "./kill-cam";
import css from "./replay.css";
import { Viewer } from "./viewer";

/** The HUDs whose mounts have the styles. They stay, as adding a sheet at each death would restyle the whole page. */
const styled = new WeakSet<Hud>();

export function ReplayScreens({ session }: { session: Session }) {
  const { hud } = usePage().screen;
  if (!styled.has(hud)) addStyles(hud.root.getRootNode() as ShadowRoot, css);
  styled.add(hud);
  useClip(session);
  return (
    <>
      <ClipInHud session={session} />
      <ReplayScreen session={session} />
    </>
  );
}

function ReplayScreen({ session }: { session: Session }) {
  const { view, recording, watching } = useStore(session.replays.state);
  const { evening, class: inClass } = useStore(session.state);
  if (view === "killcam") return <KillCam session={session} />;
  const over = evening?.stage === "result" || evening?.stage === "podium";
  if (!recording || !over || inClass?.paused || inClass?.mustPick || inClass?.claim) return null;
  return watching ? (
    <Viewer session={session} recording={recording} />
  ) : (
    <BestPlay session={session} recording={recording} />
  );
}
