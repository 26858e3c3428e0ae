import { useEffect, useState } from "preact/hooks";
import type { GameModule } from "../../../sdk/game";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import type { Session } from "../../play/session";
import { Loading } from "../loading";
import { Menu } from "../menu/menu";
import { usePage } from "../page";
import { Chat } from "./chat";
import { ControlList } from "./guide";
import { LabPanel } from "./lab";
import { Scoreboard } from "./scoreboard";
import { Status } from "./status";
import { TouchBar, TouchControls } from "./touch";

/** How long the goal and the controls stay up once the player is playing. */
const welcomeMs = 12_000;

/** Everything that the shared layer draws over a match. */
export function Room({ session }: { session: Session }) {
  const { focus, lab, intent } = usePage();
  const { match, module } = useStore(session.state);
  const { invite } = useStore(session.uplink.state);
  const { mode, scoreboard, device } = useStore(focus.state);
  const { open: labOpen } = useStore(lab.state);
  useStore(focus.pointer.state);
  useStore(intent.keymap.state);
  const clear = module !== undefined && mode === "play" && !scoreboard;
  const touch = device === "touch";
  const welcoming = useWelcome(match?.game, focus.engaged && module !== undefined);
  return (
    <main class="layer room">
      <h1 class="unseen">Volley</h1>
      <div class="layer" inert={!module || mode === "menu"}>
        {clear && touch && focus.engaged && <TouchControls />}
        {module && mode !== "menu" && !focus.engaged && <ClickToPlay touch={touch} />}
        {clear && focus.engaged && <GameOverlay session={session} module={module} />}
        {touch && (scoreboard || mode === "chat") && <Dismiss />}
        <div class="corner">
          {clear && touch && <TouchBar />}
          <Status session={session} />
          {labOpen && <LabPanel />}
        </div>
        <Chat session={session} typing={mode === "chat"} />
        {clear && welcoming && <Welcome module={module} />}
        {scoreboard && <Scoreboard session={session} />}
      </div>
      {module && mode === "menu" && <Menu session={session} module={module} />}
      {!module && <Loading step={match ? 3 : invite ? 2 : 1} code={session.code} />}
    </main>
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

/** The game's own controls. A click on them leaves the keyboard with the game. */
function GameOverlay({ session, module: { Overlay } }: { session: Session; module: GameModule }) {
  const { screen } = usePage();
  if (!Overlay || !screen.view) return null;
  return (
    <div role="none" class="layer overlay" onMouseDown={(event) => event.preventDefault()}>
      <Overlay view={screen.view} request={(request) => session.request(request)} />
    </div>
  );
}

function Welcome({ module }: { module: GameModule }) {
  return (
    <section class="welcome" aria-label="How to play" data-testid="welcome">
      <p>{module.goal}</p>
      <ControlList brief />
    </section>
  );
}

/** A tap beside the scoreboard or the chat box closes it. */
function Dismiss() {
  const { focus } = usePage();
  return <button type="button" class="layer dismiss" aria-label="Back to the game" onClick={() => focus.resume()} />;
}

function ClickToPlay({ touch }: { touch: boolean }) {
  const { focus } = usePage();
  return (
    <button type="button" class="layer click-to-play" data-testid="play" onClick={() => focus.resume()}>
      <span class="button primary">
        <Icon name={touch ? "play" : "mouse"} />
        {touch ? "Tap to play" : "Click to play"}
      </span>
    </button>
  );
}
