import type { Device } from "../../../sdk/game";
import { curveRange, deadZoneRange, sensitivityRange } from "../../../sdk/store/options";
import { ChoiceRow, Section, Slider, Toggle } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { usePage } from "../page";
import { BindingsList } from "./bindings";
import { percent, useOptionField } from "./option-fields";
import { PadMapping } from "./pad-mapping";
import type { TabProps } from "./tab";

const grips = [
  { label: "Auto", value: "auto" },
  { label: "Hold", value: "hold" },
  { label: "Toggle", value: "toggle" },
] as const;

const sensitivity = { range: sensitivityRange, format: (value: number) => value.toFixed(2) };

/** How the controls feel, and what each one does. It shows the settings of the devices that are here. */
export function ControlsTab({ session, module }: TabProps) {
  const { focus, pads } = usePage();
  const field = useOptionField();
  const { device } = useStore(focus.state);
  const { settings } = useStore(session.state);
  const here: Record<Device, boolean> = {
    keyboard: device === "keyboard" || matchMedia("(any-pointer: fine)").matches,
    touch: device === "touch" || navigator.maxTouchPoints > 0,
    gamepad: useStore(pads.state).connected,
  };
  const stances = module.actions.flatMap(({ label, stance }) => (stance ? [{ label, stance }] : []));
  return (
    <>
      <PadMapping />
      <Section title="Looking">
        {here.keyboard && <Slider {...field("sensitivity")} label="Mouse sensitivity" {...sensitivity} />}
        {here.touch && <Slider {...field("touchSensitivity")} label="Touch sensitivity" {...sensitivity} />}
        {here.gamepad && <PadFields />}
        <Toggle {...field("invertLook")} label="Invert look" />
        {(here.touch || here.gamepad) && (
          <Toggle
            {...field("aimAssist")}
            label="Aim assist"
            hint={settings?.aimAssist ? "For touch and gamepad" : "The leader has turned it off in this room"}
          />
        )}
      </Section>
      {stances.length > 0 && (
        <Section title="Hold or toggle">
          {stances.map(({ label, stance }) => (
            <ChoiceRow key={stance} {...field(stance)} label={label} choices={grips} />
          ))}
          <small>Auto holds on a keyboard, and toggles where a thumb is needed elsewhere.</small>
        </Section>
      )}
      {(here.keyboard || here.gamepad) && <BindingsList />}
    </>
  );
}

function PadFields() {
  const field = useOptionField();
  return (
    <>
      <Slider {...field("padSensitivity")} label="Stick sensitivity" {...sensitivity} />
      <Slider {...field("padDeadZone")} label="Stick dead zone" range={deadZoneRange} format={percent} />
      <Slider
        {...field("padCurve")}
        label="Stick curve"
        range={curveRange}
        format={(curve) => (curve === 1 ? "Linear" : curve.toFixed(1))}
      />
    </>
  );
}
