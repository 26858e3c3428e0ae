import { useEffect, useState } from "preact/hooks";
import { fieldOfViewRange, qualities, volumeRange } from "../../../sdk/store/options";
import { ChoiceRow, Section, Slider, Toggle } from "../../../sdk/ui/controls";
import { DirectToggle } from "../direct-toggle";
import { capitalise } from "../labels";
import { NameField } from "../name-field";
import { usePage } from "../page";
import { percent, useOptionField } from "./option-fields";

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
  const { screen } = usePage();
  const field = useOptionField();
  return (
    <>
      <Section title="You">
        <div class="row">
          Name
          <NameField />
        </div>
        <DirectToggle />
      </Section>
      <Section title="Picture">
        <ChoiceRow
          label="Quality"
          choices={qualityChoices}
          value={screen.quality}
          onChange={(quality) => screen.setQuality(quality)}
        />
        <Slider
          {...field("fieldOfView")}
          label="Field of view"
          range={fieldOfViewRange}
          format={(degrees) => `${degrees}°`}
        />
        <ChoiceRow {...field("palette")} label="Colour vision" choices={palettes} />
        <ChoiceRow {...field("motion")} label="Motion" choices={motions} />
        <Toggle {...field("nameTags")} label="Name tags" />
        <Toggle {...field("tips")} label="Tips" hint="Teach each control until you have used it" />
        <Toggle {...field("killCams")} label="Kill cam" hint="See how you were hit, while you wait to respawn" />
        {document.fullscreenEnabled && <FullScreen />}
      </Section>
      <Section title="Sound">
        <Slider {...field("masterVolume")} label="Master volume" {...volume} />
        <Slider {...field("gunfireVolume")} label="Gunfire" {...volume} />
        <Slider {...field("effectsVolume")} label="Effects" {...volume} />
        <Slider {...field("footstepsVolume")} label="Footsteps" {...volume} />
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
