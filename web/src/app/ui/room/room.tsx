import { createPortal } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { GameModule } from "../../../sdk/game";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import { HudContext, InRegion } from "../../../sdk/ui/in-region";
import type { Session } from "../../play/session";
import { EveningStage } from "../evening/stage";
import { Loading } from "../loading";
import { Menu } from "../menu/menu";
import { onDemand } from "../on-demand";
import { usePage } from "../page";
import { ReplayStage } from "../replay/stage";
import { Chat } from "./chat";
import { EmoteButton, EmotePicker } from "./emotes";
import { LabPanel } from "./lab";
import { Scoreboard } from "./scoreboard";
import { Status } from "./status";
import { TouchBar, TouchControls } from "./touch";
import { useRoom } from "./use-room";
import { Welcome } from "./welcome";

const Desk = onDemand(async () => (await import("../class/pages")).Desk);
const Projector = onDemand(async () => (await import("../class/pages")).Projector);
const Broadcast = onDemand(async () => (await import("../rare-pages")).Broadcast);
const Following = onDemand(async () => (await import("../rare-pages")).Following);

export function Room({ session }: { session: Session }) {
  useRoom(session);
  if (session.atDesk) return <Desk session={session} />;
  return session.you?.teacher ? <Projector session={session} /> : <Play session={session} />;
}

/** Everything that the shared layer draws over a match. */
function Play({ session }: { session: Session }) {
  const { focus, lab, intent, screen } = usePage();
  const { match, module, settings } = useRoom(session);
  const { invite } = useStore(session.uplink.state);
  const { mode, scoreboard, emotes, device, card } = useStore(focus.state);
  const { open: labOpen } = useStore(lab.state);
  useStore(focus.pointer.state);
  useStore(intent.keymap.state);
  const clear = module !== undefined && mode === "play" && !scoreboard;
  const touch = device === "touch";
  const mayTalk = settings?.chat !== false || session.you?.leader === true;
  const { watching } = session;
  const inPlay = clear && focus.engaged && !watching;
  useEffect(() => {
    if (inPlay) session.request({ verb: "enter" });
  }, [session, inPlay]);
  useHudInput(!module || mode === "menu");
  return (
    <main class="layer room">
      <h1 class="unseen">Volley</h1>
      <HudContext.Provider value={screen.hud}>
        {inPlay && !card && touch && <TouchControls />}
        {module && mode !== "menu" && !card && !focus.engaged && !watching && <ClickToPlay touch={touch} />}
        {inPlay && !card && <GameOverlay session={session} module={module} />}
        {touch && (scoreboard || emotes || mode === "chat") && <Dismiss />}
        <InRegion name="room">
          {clear &&
            (touch ? (
              <TouchBar mayTalk={mayTalk || (match?.teams ?? 0) > 0} />
            ) : (
              card && mayTalk && !watching && <EmoteButton />
            ))}
        </InRegion>
        {module && <EveningStage session={session} />}
        <InRegion name="prompts">{module && <ReplayStage session={session} />}</InRegion>
        <Status session={session} />
        <InRegion name="side">
          {labOpen && <LabPanel />}
          <Chat session={session} typing={mode === "chat"} />
        </InRegion>
        {clear && emotes && <EmotePicker session={session} />}
        {!watching && <Welcome session={session} clear={clear && !card} />}
        <InRegion name="prompts">
          {clear && session.you?.player === -1 && <Following session={session} />}
          {clear && watching && session.you && <Broadcast session={session} />}
        </InRegion>
      </HudContext.Provider>
      {scoreboard && <Scoreboard session={session} />}
      {module && mode === "menu" && <Menu session={session} module={module} />}
      {!module && <Loading step={match ? 3 : invite ? 2 : 1} code={session.code} />}
    </main>
  );
}

/** The HUD takes no input while it is covered, and in play a click on it leaves the keyboard with the game. */
function useHudInput(covered: boolean): void {
  const { focus, screen } = usePage();
  useLayoutEffect(() => {
    const { root } = screen.hud;
    const keepFocus = (event: MouseEvent) => focus.mode === "play" && focus.engaged && event.preventDefault();
    root.inert = covered;
    root.addEventListener("mousedown", keepFocus);
    return () => root.removeEventListener("mousedown", keepFocus);
  }, [focus, screen, covered]);
}

/** The game's own controls. */
function GameOverlay({ session, module: { Overlay } }: { session: Session; module: GameModule }) {
  const { screen } = usePage();
  if (!Overlay || !screen.view) return null;
  return <Overlay view={screen.view} request={(request) => session.request(request)} />;
}

/** A tap beside the scoreboard, the emotes or the chat box closes it. */
function Dismiss() {
  const { focus, screen } = usePage();
  return createPortal(
    <button type="button" class="layer dismiss" aria-label="Back to the game" onClick={() => focus.resume()} />,
    screen.hud.backdrop,
  );
}

function ClickToPlay({ touch }: { touch: boolean }) {
  const { focus } = usePage();
  return (
    <InRegion name="prompts">
      <button type="button" class="click-to-play" data-testid="play" onClick={() => focus.resume()}>
        <span class="button primary">
          <Icon name={touch ? "play" : "mouse"} />
          {touch ? "Tap to play" : "Click to play"}
        </span>
      </button>
    </InRegion>
  );
}
