/**
 * Filming takes as long as the kill cam itself, and a respawn does not wait. So one press only keeps a kill cam, and it
 * is filmed later, from the menu or the result.
 */
import { useLayoutEffect, useState } from "preact/hooks";
import { padControl } from "../../sdk/input/keymap";
import { useStore } from "../../sdk/ui/hooks";
import { Icon } from "../../sdk/ui/icons";
import type { Session } from "../play/session";
import { usePage } from "../ui/page";
import { SaveClip } from "./buttons";
import { ClipPlate } from "./plate";

const keepControls = ["KeyK", padControl("Y")];

/** It is shown during each kill cam. */
export function KeepKillCam({ session }: { session: Session }) {
  const { replays } = session;
  const { device } = useStore(usePage().focus.state);
  const [kept, setKept] = useState(false);
  const keep = () => {
    if (kept) return;
    setKept(true);
    replays.orders.keep();
    replays.state.update({ killCam: "kept" });
    session.log.add("event", "Kill cam kept. Save it from the menu, or at the result.");
  };
  useLayoutEffect(() => {
    if (!replays.state.value.killCam) replays.state.update({ killCam: "death" });
    replays.takePress = (control) => {
      if (keepControls.includes(control)) keep();
      return keepControls.includes(control);
    };
    return () => {
      replays.takePress = undefined;
    };
  }, [replays, kept]);
  return (
    // A touch also skips the kill cam, so this button is gone before a click would come.
    <button type="button" class="button keep-kill-cam" data-testid="keep-killcam" onPointerDown={keep} onClick={keep}>
      {kept ? <Icon name="tick" /> : device !== "touch" && <kbd>{device === "gamepad" ? "Y" : "K"}</kbd>}
      {kept ? "Kept" : "Keep clip"}
    </button>
  );
}

export function ClipInMenu({ session }: { session: Session }) {
  const { clip, killCam, watching } = useStore(session.replays.state);
  if (clip) return <ClipPlate session={session} clip={clip} />;
  if (!killCam || watching) return null;
  return (
    <div class="clip-plate">
      <b>{killCam === "kept" ? "The kill cam that you kept" : "Your last kill cam"}</b>
      <SaveClip session={session} subject={killCam} what="clip" />
    </div>
  );
}
