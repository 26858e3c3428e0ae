/** The play of the match, which loops beside the result and the podium, and the way to the whole match. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../../sdk/ui/icons";
import type { Recording } from "../../../wasm/replay";
import { SaveClip, useFilming } from "../../clip/buttons";
import type { Session } from "../../play/session";
import { usePage } from "../page";
import { useFrames } from "./frames";
import { roleAt } from "./roles";

interface Props {
  session: Session;
  recording: Recording;
}

/** It stays under the result's own sounds, and is silent when it repeats. */
const firstLoudness = 0.3;

export function BestPlay({ session, recording }: Props) {
  const { best } = recording;
  const { killCam } = session.replays.state.value;
  // A clip plays its own subject, and its plate takes this place.
  if (useFilming(session)) return null;
  const watch = () => session.replays.state.update({ watching: true });
  return (
    <section class="best-play" aria-label="Replay">
      {best && <Loop session={session} best={best} name={roleAt(recording, best.player, best.to)?.name} />}
      <div class="buttons">
        <button type="button" class="button" data-testid="watch-replay" onClick={watch}>
          <Icon name="eye" />
          <span class="short-label">
            Watch<span> the match</span>
          </span>
        </button>
        {best && <SaveClip session={session} subject="best" what="clip" />}
        {killCam && <SaveClip session={session} subject={killCam} what="kill cam" />}
      </div>
    </section>
  );
}

function Loop({ session, best, name }: { session: Session; best: NonNullable<Recording["best"]>; name?: string }) {
  const { replays } = session;
  const { focus } = usePage();
  // For somebody who asks for less motion it is a still, until they start it.
  const [paused, setPaused] = useState(focus.surface.dataset.motion === "reduced");
  useLayoutEffect(() => {
    replays.loudness = firstLoudness;
    replays.orders.play("best");
    if (paused) replays.orders.seek((best.from + best.to) / 2);
    return () => {
      replays.loudness = 1;
      replays.orders.stop();
    };
  }, [replays, best]);
  useLayoutEffect(() => replays.orders.setSpeed(paused ? 0 : 1), [replays, best, paused]);
  useFrames(session, ({ playback }) => {
    if (playback.at < playback.to || paused) return;
    replays.loudness = 0;
    replays.orders.seek(playback.from);
  });
  return (
    <div class="best-play-title">
      <button type="button" class="button" aria-label={paused ? "Play" : "Pause"} onClick={() => setPaused(!paused)}>
        <Icon name={paused ? "play" : "pause"} />
      </button>
      <p data-testid="best-play">
        <span class="caption">Play of the match</span>
        <bdi class="truncated">{name}</bdi>
      </p>
    </div>
  );
}
