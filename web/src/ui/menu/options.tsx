import { qualities, sensitivityRange, volumeRange } from "../../store/options";
import { Choices, Section, Slider, Toggle } from "../controls";
import { NameField } from "../name-field";
import { usePage, useStore } from "../page";

const percent = (share: number) => `${Math.round(share * 100)}%`;
const qualityChoices = qualities.map((quality) => ({ label: quality, value: quality }));

export function OptionsTab() {
  const { options, screen } = usePage();
  const now = useStore(options);
  return (
    <>
      <Section title="You">
        <div class="row">
          Name
          <NameField />
        </div>
        <Slider
          label="Mouse sensitivity"
          range={sensitivityRange}
          format={(value) => value.toFixed(2)}
          value={now.sensitivity}
          onChange={(sensitivity) => options.update({ sensitivity })}
        />
        <Toggle label="Invert look" value={now.invertLook} onChange={(invertLook) => options.update({ invertLook })} />
      </Section>
      <Section title="Sound">
        <Slider
          label="Master volume"
          range={volumeRange}
          format={percent}
          value={now.masterVolume}
          onChange={(masterVolume) => options.update({ masterVolume })}
        />
        <Slider
          label="Gunfire volume"
          range={volumeRange}
          format={percent}
          value={now.gunfireVolume}
          onChange={(gunfireVolume) => options.update({ gunfireVolume })}
        />
      </Section>
      <Section title="Picture">
        <div class="row capitals">
          Quality
          <Choices
            label="Quality"
            choices={qualityChoices}
            value={screen.quality}
            onChange={(quality) => screen.setQuality(quality)}
          />
        </div>
        <Toggle label="Name tags" value={now.nameTags} onChange={(nameTags) => options.update({ nameTags })} />
      </Section>
    </>
  );
}
