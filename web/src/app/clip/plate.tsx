/** Shows how a clip is coming on, and what can be done with it. */
import { useEffect, useLayoutEffect } from "preact/hooks";
import { formatClock, onChange } from "../../sdk/readouts";
import { useStore } from "../../sdk/ui/hooks";
import { Icon } from "../../sdk/ui/icons";
import type { Session } from "../play/session";
import { usePage } from "../ui/page";
import { onTap } from "../ui/room/tap";
import type { ClipHandle, ClipState } from "./handle";

/** How long the plate of a clip that is over stays. */
const lastWordMs = 8000;

const words: Readonly<Record<ClipState["step"], string>> = {
  recording: "Recording",
  writing: "Making the file…",
  ready: "Your clip is ready.",
  saved: "Saved to your downloads.",
  failed: "",
};

/** What the log says to a player who is back in the game. */
const news: Readonly<Partial<typeof words>> = {
  ready: "Your clip is waiting in the menu.",
  saved: "Your clip is saved.",
  failed: "No clip was saved.",
};

/** Sees a clip through, wherever its plate is shown. */
export function useClip(session: Session): void {
  const { focus } = usePage();
  const { clip } = useStore(session.replays.state);
  useLayoutEffect(() => {
    if (!clip) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const follow = onChange((step: ClipState["step"]) => {
      if (step === "saved" || step === "failed") timer = setTimeout(() => dismiss(session, clip), lastWordMs);
      const playing = focus.mode !== "menu" && !focus.state.value.card;
      if (playing && news[step]) session.log.add("event", `${news[step]} ${clip.state.value.note}`);
    });
    const unwatch = clip.state.watch(({ step }) => follow(step));
    // By now the screens below have made way for it, and have stopped what they were playing.
    clip.start();
    follow(clip.state.value.step);
    return () => {
      unwatch();
      clearTimeout(timer);
    };
  }, [clip]);
}

function dismiss({ replays }: Session, clip: ClipHandle): void {
  clip.cancel();
  if (replays.state.value.clip === clip) replays.state.update({ clip: undefined });
}

/** The plate is only shown between matches, so that it never lies in a player's way. */
export function ClipInHud({ session }: { session: Session }) {
  const { clip } = useStore(session.replays.state);
  const { mode, card } = useStore(usePage().focus.state);
  return clip && card && mode !== "menu" ? <ClipPlate session={session} clip={clip} /> : null;
}

export function ClipPlate({ session, clip }: { session: Session; clip: ClipHandle }) {
  const { focus } = usePage();
  const { step, seconds, progress, paused, note } = useStore(clip.state);
  const close = () => dismiss(session, clip);
  // The buttons come and go with each step, and one that goes takes the keyboard with it.
  useEffect(() => () => void (focus.surface.matches(":focus-within") || focus.offer(focus.surface)), [clip, step]);
  const percent = Math.round(100 * progress);
  const leave = step === "saved" || step === "failed" ? "Close" : step === "ready" ? "Discard" : "Cancel";
  return (
    <section class="clip-plate" aria-label="Clip" data-testid="clip" data-step={step} data-seconds={seconds}>
      <div>
        <p role="status">
          <b>{step === "recording" && paused ? "Recording paused" : words[step]}</b> {note}
        </p>
        {step === "recording" && (
          <div class="clip-progress">
            <div class="progress" role="progressbar" aria-label="Recording" aria-valuenow={percent}>
              <i style={{ width: `${percent}%` }} />
            </div>
            <small>{formatClock(seconds)}</small>
          </div>
        )}
      </div>
      <div class="buttons">
        {step === "ready" && (
          <>
            <button
              type="button"
              class="button primary"
              data-testid="share-clip"
              {...onTap(async () => (await clip.share()) && close())}
            >
              Share
            </button>
            <button type="button" class="button" data-testid="download-clip" {...onTap(() => clip.save())}>
              Save
            </button>
          </>
        )}
        {step === "recording" && (
          <button type="button" class="button" data-testid="finish-clip" onClick={() => clip.finish()}>
            Finish
          </button>
        )}
        <button
          type="button"
          class="button"
          aria-label={leave}
          title={leave}
          data-testid="close-clip"
          {...onTap(close)}
        >
          <Icon name="cross" />
        </button>
      </div>
    </section>
  );
}
