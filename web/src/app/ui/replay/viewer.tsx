/** Watching the last match. */
import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Device } from "../../../sdk/game";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import type { Recording } from "../../../wasm/replay";
import { RecordKey } from "../../clip/buttons";
import type { Session } from "../../play/session";
import { useSecondsLeft } from "../evening/countdown";
import { usePage } from "../page";
import { useFrames } from "./frames";
import { FreeCamera } from "./free-camera";
import { type CameraMode, Remote } from "./remote";
import { roleAt } from "./roles";
import { Timeline } from "./timeline";
import { readViewerInput } from "./viewer-input";

interface Props {
  session: Session;
  recording: Recording;
}

const cameraLabels: Readonly<Record<CameraMode, string>> = { eyes: "Their view", outside: "Follow", free: "Free" };

const hints: Readonly<Record<Device, string>> = {
  keyboard: "Space pauses · ← → seek · ↑ ↓ player · W A S D and dragging fly the camera",
  gamepad: "X pauses · LT RT seek · LB RB player · the sticks fly the camera · B goes back",
  touch: "Drag on the left to fly, and on the right to look",
};

export function Viewer({ session, recording }: Props) {
  const { focus, screen } = usePage();
  const { replays } = session;
  const remote = useMemo(() => new Remote(replays.orders, recording, firstPlayer(session, recording)), [recording]);
  const close = () => replays.state.update({ watching: false });
  const glass = useViewing(session, remote, close);
  const { paused, speed, waiting } = useStore(remote.state);
  const { device } = useStore(focus.state);
  return (
    <section class="panel replay-bar" aria-label="Replay" data-testid="replay">
      {createPortal(<div ref={glass} class="layer replay-glass" data-testid="replay-glass" />, screen.hud.backdrop)}
      <Timeline remote={remote} />
      <div class="buttons">
        <Key id="pause" label={paused ? "Play" : "Pause"} onClick={() => remote.togglePause()}>
          <Icon name={paused ? "play" : "pause"} />
        </Key>
        <Key id="speed" label={`Speed: ${speed}×`} onClick={() => remote.nextSpeed()}>
          {speed}×
        </Key>
        {recording.moments.length > 0 && (
          <Key id="moment" label="Next marked moment" onClick={() => remote.nextMoment()}>
            <Icon name="skip" />
          </Key>
        )}
        <Subject remote={remote} />
        <Key id="camera" label={`Camera: ${cameraLabels[remote.camera]}`} onClick={() => remote.nextCamera()}>
          <Icon name="eye" />
          {cameraLabels[remote.camera]}
        </Key>
        <RecordKey session={session} onStart={() => paused && remote.togglePause()} />
        <Key id="close" label="Back to the result" onClick={close}>
          <Icon name="cross" />
        </Key>
      </div>
      <footer>
        <small>{waiting ? "Fetching the replay…" : hints[device]}</small>
        <TimeLeft session={session} />
      </footer>
    </section>
  );
}

/** The player's own place if they played, and otherwise that of the best play. */
function firstPlayer(session: Session, { roles, best }: Recording): number {
  return roles.find(({ id }) => id === session.you?.id)?.player ?? best?.player ?? -1;
}

/** Plays the match for as long as the component is up. It returns the ref of the layer that is dragged. */
function useViewing(session: Session, remote: Remote, close: () => void) {
  const page = usePage();
  const glass = useRef<HTMLDivElement>(null);
  const fly = useRef<(dt: number) => void>(undefined);
  useLayoutEffect(() => {
    const { screen, focus } = page;
    const { evening } = session.state.value;
    const camera = new FreeCamera(session.scenery());
    const shown = new AbortController();
    if (glass.current)
      fly.current = readViewerInput(page, { remote, camera, glass: glass.current, close }, shown.signal);
    const unwatch = remote.state.watch(() => {
      screen.freeCamera = remote.camera === "free" ? camera.place : undefined;
      if (!screen.freeCamera) camera.park();
    });
    remote.start();
    focus.offer(focus.surface);
    if (session.you?.leader && evening?.stage === "result" && evening.until) session.request({ verb: "hold" });
    return () => {
      shown.abort();
      unwatch();
      screen.freeCamera = undefined;
      session.replays.orders.stop();
      if (focus.mode === "play") focus.offer(focus.surface);
    };
  }, [remote]);
  useFrames(session, ({ playback }, dt) => {
    remote.follow(playback);
    fly.current?.(dt);
  });
  return glass;
}

function Subject({ remote }: { remote: Remote }) {
  const { player, at } = remote.state.value;
  return (
    <div class="replay-subject">
      <Key id="previous" label="Previous player" onClick={() => remote.nextPlayer(-1)}>
        <Icon name="chevron" />
      </Key>
      <bdi class="truncated" data-testid="replay-player" aria-live="polite">
        {roleAt(remote.recording, player, at)?.name ?? "The action"}
      </bdi>
      <Key id="next" label="Next player" onClick={() => remote.nextPlayer(1)}>
        <Icon name="chevron" />
      </Key>
    </div>
  );
}

function TimeLeft({ session }: { session: Session }) {
  const seconds = useSecondsLeft(session);
  return seconds ? <small role="timer">The room goes on in {seconds}</small> : null;
}

function Key(props: { id: string; label: string; onClick(): void; children: ComponentChildren }) {
  const { id, label, onClick, children } = props;
  return (
    <button
      type="button"
      class="button"
      aria-label={label}
      title={label}
      data-testid={`replay-${id}`}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
