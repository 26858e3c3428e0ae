import { useEffect, useState } from "preact/hooks";
import type { GameModule } from "../../games/game";
import type { Session } from "../../play/session";
import { Icon } from "../icons";
import { Loading } from "../loading";
import { Menu } from "../menu/menu";
import { usePage, useStore } from "../page";
import { Chat } from "./chat";
import { ControlList } from "./guide";
import { LabPanel } from "./lab";
import { Scoreboard } from "./scoreboard";
import { Status } from "./status";

/** How long the goal and the controls stay up once the player has taken the mouse. */
const welcomeMs = 10_000;

/** Everything that the shared layer draws over a match. */
export function Room({ session }: { session: Session }) {
  const { focus, lab } = usePage();
  const { match, module } = useStore(session.state);
  const { invite } = useStore(session.uplink.state);
  const { mode, scoreboard } = useStore(focus.state);
  const { locked } = useStore(focus.pointer.state);
  const { open: labOpen } = useStore(lab.state);
  const welcoming = useWelcome(match?.game, locked && module !== undefined);
  const clear = mode === "play" && !scoreboard;
  return (
    <>
      {module && mode !== "menu" && !locked && <ClickToPlay />}
      <div class="corner">
        <Status session={session} />
        {labOpen && <LabPanel />}
      </div>
      <Chat session={session} typing={mode === "chat"} />
      {module && clear && welcoming && <Welcome module={module} />}
      {scoreboard && <Scoreboard session={session} />}
      {module && mode === "menu" && <Menu session={session} module={module} />}
      {!module && <Loading step={match ? 3 : invite ? 2 : 1} code={session.code} />}
    </>
  );
}

/** True until the player has had time to read about this game. */
function useWelcome(game: string | undefined, reading: boolean): boolean {
  const [known, setKnown] = useState<string>();
  useEffect(() => {
    if (!reading) return;
    const timer = setTimeout(() => setKnown(game), welcomeMs);
    return () => clearTimeout(timer);
  }, [game, reading]);
  return known !== game;
}

function Welcome({ module }: { module: GameModule }) {
  return (
    <aside class="welcome" data-testid="welcome">
      <p>{module.goal}</p>
      <ControlList actions={module.actions} />
    </aside>
  );
}

function ClickToPlay() {
  const { focus } = usePage();
  return (
    <button type="button" class="layer click-to-play" data-testid="play" onClick={() => focus.resume()}>
      <span class="button primary">
        <Icon name="mouse" />
        Click to play
      </span>
    </button>
  );
}
