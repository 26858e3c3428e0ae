import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action } from "../../../sdk/game";
import { padControl } from "../../../sdk/input/keymap";
import { padName } from "../../../sdk/input/pad-buttons";
import { Confirm, Section } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import { usePage } from "../page";
import { Capture, type Place } from "./capture";

const places: readonly Place[] = [0, 1, "pad"];
const placeNames: Readonly<Record<Place, string>> = { 0: "key", 1: "second key", pad: "gamepad button" };

/** Every action with its two keys and its gamepad button, each of which can be changed. */
export function BindingsList() {
  const { keymap } = usePage().intent;
  const { moving, game, page, emotes, lab } = useStore(keymap.state);
  const groups = {
    Moving: moving,
    "This game": game,
    "The page": page,
    "While the emotes are open": emotes,
    "While the net lab is open": lab,
  };
  return (
    <>
      {Object.entries(groups).map(([title, actions]) => (
        <Section key={title} title={title}>
          <div class="binding-heads caption" aria-hidden="true">
            <span>Key</span>
            <span>Or</span>
            <span>Pad</span>
          </div>
          {actions.map((action) => (
            <BindingRow key={action.id} action={action} />
          ))}
        </Section>
      ))}
      <div class="row" data-testid="reset-bindings">
        <small>An action that other games have too changes there as well.</small>
        <Confirm label="Reset all" again="Really reset?" onConfirm={() => keymap.reset()} />
      </div>
    </>
  );
}

function BindingRow({ action }: { action: Action }) {
  const { keymap } = usePage().intent;
  const bound = places.map((place) => {
    const key = place === "pad" ? undefined : action.keys[place];
    if (key) return { control: key, name: keymap.names.of(key) };
    return place === "pad" && action.pad ? { control: padControl(action.pad), name: padName(action.pad) } : undefined;
  });
  const warnings = bound.map((each) => {
    if (!each) return "";
    const others = keymap.clashes(action.id, each.control).map(({ label }) => label);
    if (others.length > 0) return `${each.name} is also ${others.join(" and ")}.`;
    return each.control.startsWith("Control") ? "Ctrl with W closes the tab, and no page can stop that." : "";
  });
  return (
    <div class="binding" data-testid={`binding-${action.id}`}>
      <div class="row">
        <span>{action.label}</span>
        {places.map((place, at) => (
          <Slot key={place} action={action} place={place} name={bound[at]?.name} warned={warnings[at] !== ""} />
        ))}
      </div>
      <small class="warn" aria-live="polite">
        {warnings.some(Boolean) && <Icon name="alert" />} {warnings.join(" ").trim()}
      </small>
    </div>
  );
}

function Slot({ action, place, name, warned }: { action: Action; place: Place; name?: string; warned: boolean }) {
  const [asking, setAsking] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => (asking ? () => button.current?.focus() : undefined), [asking]);
  return (
    <>
      <button
        ref={button}
        type="button"
        class={warned ? "slot warn" : "slot"}
        disabled={action.id === "menu" && place === 0}
        aria-label={`${action.label}, ${placeNames[place]}: ${name ?? "none"}`}
        data-place={place}
        onClick={() => setAsking(true)}
      >
        {name}
      </button>
      {asking && <Capture action={action} place={place} done={() => setAsking(false)} />}
    </>
  );
}
