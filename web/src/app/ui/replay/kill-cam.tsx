/** Says whose eyes a kill cam looks through, and marks the player in it. */
import { createPortal } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Vector3 } from "three";
import { bodyKind } from "../../../generated/bridge";
import type { Member, Records } from "../../../sdk/frame";
import type { Device } from "../../../sdk/game";
import { useStore } from "../../../sdk/ui/hooks";
import { InRegion } from "../../../sdk/ui/in-region";
import { KeepKillCam } from "../../clip/kill-cam";
import type { Session } from "../../play/session";
import { usePage } from "../page";
import { useFrames } from "./frames";

const skipHints: Readonly<Record<Device, string>> = {
  keyboard: "Any key skips",
  gamepad: "Any button skips",
  touch: "Tap to skip",
};

/** In metres over a body's feet. */
const markHeight = 2;

export function KillCam({ session }: { session: Session }) {
  const [killer, setKiller] = useState(-1);
  const [seconds, setSeconds] = useState(0);
  useFrames(session, ({ focus, playback }) => {
    setKiller(focus);
    setSeconds(Math.max(1, Math.ceil(playback.respawnIn)));
  });
  const member = session.state.value.members.find(({ player }) => player === killer);
  return (
    <>
      <VictimMark session={session} />
      {seconds > 0 && <Labels session={session} killer={member} seconds={seconds} />}
    </>
  );
}

function Labels({ session, killer, seconds }: { session: Session; killer: Member | undefined; seconds: number }) {
  const { device } = useStore(usePage().focus.state);
  return (
    <>
      <InRegion name="top">
        <p class="kill-cam-title" role="status" data-testid="killcam">
          <span class="caption">Kill cam</span>
          <span class="nameplate">
            <i style={{ background: killer?.color }} />
            <bdi class="truncated">{killer?.name ?? "Someone"}</bdi>
          </span>
        </p>
      </InRegion>
      <div class="chip kill-cam-wait">
        <b role="timer">Back in {seconds}</b>
        <small>{skipHints[device]}</small>
        <KeepKillCam session={session} />
      </div>
    </>
  );
}

function VictimMark({ session }: { session: Session }) {
  const { screen } = usePage();
  const mark = useRef<HTMLDivElement>(null);
  const point = useRef<Vector3>(undefined);
  const victim = session.you?.player ?? -1;
  useFrames(session, ({ poses }) => {
    const camera = screen.view?.passes[0]?.camera;
    const body = findBody(poses, victim);
    if (!mark.current || !camera) return;
    // Cloning keeps three.js out of this download.
    point.current ??= camera.position.clone();
    const at = point.current.set(poses.get(body, 0), poses.get(body, 1) + markHeight, poses.get(body, 2));
    at.project(camera);
    mark.current.style.display = body < 0 || Math.max(Math.abs(at.x), -at.y, Math.abs(at.z)) > 1 ? "" : "block";
    mark.current.style.translate = `${at.x * 50}cqw ${Math.min(at.y, 0.7) * -50}cqh`;
  });
  return createPortal(<div ref={mark} class="kill-cam-victim" data-testid="killcam-victim" />, screen.hud.picture);
}

function findBody(poses: Records, player: number): number {
  for (let i = 0; i < poses.count; i++) if (poses.kind(i) === bodyKind && poses.slot(i) === player) return i;
  return -1;
}
