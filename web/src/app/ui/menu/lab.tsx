import { Section, Slider, Toggle } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import type { Techniques } from "../../../wasm/types";
import { lagRange, lossRange, techniques } from "../../play/lab";
import { usePage } from "../page";
import { techniqueLabels } from "../room/lab";

const withoutIt: Record<keyof Techniques, string> = {
  prediction: "Without it, you move a round trip after you press",
  interpolation: "Without it, others jump from one snapshot to the next",
  lagCompensation: "Without it, you must aim ahead of what you see",
};

export function LabTab() {
  const { lab, screen, intent, focus } = usePage();
  const key = intent.keymap.nameOf("lab", focus.device);
  const state = useStore(lab.state);
  const { hitBoxes, colliders } = useStore(screen.overlays);
  return (
    <>
      <Section title="Overlays">
        <Toggle
          label="Link graphs"
          hint={key && `${key} shows and hides them during play`}
          value={state.open}
          onChange={() => lab.toggle("open")}
        />
        <Toggle label="Hit boxes" value={hitBoxes} onChange={(on) => screen.overlays.update({ hitBoxes: on })} />
        <Toggle label="Colliders" value={colliders} onChange={(on) => screen.overlays.update({ colliders: on })} />
      </Section>
      <Section title="Make your link worse">
        <Slider
          label="Added lag"
          range={lagRange}
          format={(ms) => `${ms} ms`}
          value={state.lagMs}
          onChange={(ms) => lab.impair(ms, state.lossPercent)}
        />
        <Slider
          label="Added loss"
          range={lossRange}
          format={(percent) => `${percent}%`}
          value={state.lossPercent}
          onChange={(percent) => lab.impair(state.lagMs, percent)}
        />
      </Section>
      <Section title="Techniques">
        {techniques.map((name) => (
          <Toggle
            key={name}
            label={techniqueLabels[name]}
            hint={withoutIt[name]}
            value={state[name]}
            onChange={() => lab.toggle(name)}
          />
        ))}
      </Section>
    </>
  );
}
