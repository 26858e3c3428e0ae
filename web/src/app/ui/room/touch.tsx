import { createPortal } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Action, TouchControl } from "../../../sdk/game";
import { readTouch } from "../../../sdk/input/touch";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon, type IconName } from "../../../sdk/ui/icons";
import { InRegion } from "../../../sdk/ui/in-region";
import { TouchFace } from "../../../sdk/ui/touch-face";
import { usePage } from "../page";
import { onTap } from "./tap";

/** The layer that receives all other touches, the stick and the game's buttons. */
export function TouchControls() {
  const page = usePage();
  const { hud } = page.screen;
  const { game } = useStore(page.intent.keymap.state);
  const { idle } = useStore(hud.state);
  const glass = useRef<HTMLDivElement>(null);
  const ring = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!glass.current || !ring.current) return;
    const shown = new AbortController();
    readTouch({ root: hud.root, glass: glass.current, ring: ring.current }, page, shown.signal);
    return () => shown.abort();
  }, [page, hud]);
  const at = (place: TouchControl["place"]) => game.filter(({ touch }) => touch?.place === place);
  return (
    <>
      {createPortal(<div ref={glass} class="layer glass" data-testid="touch" />, hud.backdrop)}
      <InRegion name="stick">
        <div class="stick">
          <div ref={ring} class="ring" data-testid="stick">
            {at("rim").length > 0 && <Icon name="sprint" />}
            <i />
          </div>
        </div>
      </InRegion>
      <InRegion name="keys">
        <div class="keys">
          {(["trigger", "thumb", "belt", "keypad"] as const)
            .filter((place) => at(place).length > 0)
            .map((place) => (
              <div key={place} class={`keys-${place}`}>
                {at(place).map((action) => (
                  <TouchButton key={action.id} action={action} idle={idle.includes(action.id)} />
                ))}
              </div>
            ))}
        </div>
      </InRegion>
    </>
  );
}

function TouchButton({ action: { id, label, touch, stance }, idle }: { action: Action; idle: boolean }) {
  const { intent, coach } = usePage();
  const toggled = useStore(intent.stances.state);
  const taught = useStore(coach.state).tip?.id === id;
  return (
    <button
      type="button"
      class={idle ? "touch-button idle" : "touch-button"}
      tabIndex={-1}
      aria-label={label}
      aria-pressed={stance && toggled[stance]}
      data-action={id}
      data-taught={taught || undefined}
      data-place={touch?.place}
      data-slot={touch && "slot" in touch ? touch.slot : undefined}
    >
      <TouchFace touch={touch} />
    </button>
  );
}

/** What Esc, T and Tab do, for a player without them. */
export function TouchBar({ mayTalk }: { mayTalk: boolean }) {
  const { focus } = usePage();
  return (
    <div class="touch-bar">
      <BarButton id="menu" label="Menu" icon="menu" onPress={() => focus.enter("menu")} />
      {mayTalk && (
        <BarButton id="emotes" label="Emotes" icon="chat" onPress={() => focus.showEmotes(!focus.state.value.emotes)} />
      )}
      <BarButton id="scores" label="Scores" icon="trophy" onPress={() => focus.showScores(true)} />
    </div>
  );
}

function BarButton({ id, label, icon, onPress }: { id: string; label: string; icon: IconName; onPress(): void }) {
  const taught = useStore(usePage().coach.state).tip?.label === label;
  return (
    <button
      type="button"
      class="touch-button"
      aria-label={label}
      data-testid={`open-${id}`}
      data-taught={taught || undefined}
      {...onTap(onPress)}
    >
      <Icon name={icon} />
    </button>
  );
}
