import { useEffect, useState } from "preact/hooks";
import { fieldOfViewRange, qualities, volumeRange } from "../../../sdk/store/options";
import { ChoiceRow, Section, Toggle } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { capitalise } from "../labels";
import { NameField } from "../name-field";
import { usePage } from "../page";
import { OptionChoices, OptionSlider, OptionToggle, percent } from "./option-fields";

const qualityChoices = qualities.map((value) => ({ label: capitalise(value), value }));
const palettes = [
  { label: "Standard", value: "standard" },
  { label: "Red–green", value: "redGreen" },
  { label: "Blue–yellow", value: "blueYellow" },
] as const;
const motions = [
  { label: "System", value: "system" },
  { label: "Reduced", value: "reduced" },
  { label: "Full", value: "full" },
] as const;
const volume = { range: volumeRange, format: percent };

export function OptionsTab() {
  const { options, screen } = usePage();
  useStore(options);
  return (
    <>
      <Section title="You">
        <div class="row">
          Name
          <NameField />
        </div>
      </Section>
      <Section title="Picture">
        <ChoiceRow
          label="Quality"
          choices={qualityChoices}
          value={screen.quality}
          onChange={(quality) => screen.setQuality(quality)}
        />
        <OptionSlider
          name="fieldOfView"
          label="Field of view"
          range={fieldOfViewRange}
          format={(degrees) => `${degrees}°`}
        />
        <OptionChoices name="palette" label="Colour vision" choices={palettes} />
        <OptionChoices name="motion" label="Motion" choices={motions} />
        <OptionToggle name="nameTags" label="Name tags" />
        {document.fullscreenEnabled && <FullScreen />}
      </Section>
      <Section title="Sound">
        <OptionSlider name="masterVolume" label="Master volume" {...volume} />
        <OptionSlider name="gunfireVolume" label="Gunfire" {...volume} />
        <OptionSlider name="effectsVolume" label="Effects" {...volume} />
        <OptionSlider name="footstepsVolume" label="Footsteps" {...volume} />
      </Section>
    </>
  );
}

function FullScreen() {
  const { surface } = usePage().focus;
  const [full, setFull] = useState(surface.matches(":fullscreen"));
  useEffect(() => {
    const follow = () => setFull(surface.matches(":fullscreen"));
    surface.addEventListener("fullscreenchange", follow);
    return () => surface.removeEventListener("fullscreenchange", follow);
  }, [surface]);
  const change = (wanted: boolean) => {
    setFull(wanted);
    (wanted ? surface.requestFullscreen() : document.exitFullscreen()).catch(() => setFull(!wanted));
  };
  return <Toggle label="Full screen" value={full} onChange={change} />;
}
