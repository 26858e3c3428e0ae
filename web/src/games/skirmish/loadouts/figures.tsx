/** What a weapon does, in the core's own figures. */
import { KillRanges } from "../../../generated/skirmish";
import type { Build } from "../guns/guns";
import type { Weapon } from "./store";

const barLabels: Readonly<Record<keyof Build["bars"], string>> = {
  damage: "Damage",
  rate: "Fire rate",
  range: "Range",
  accuracy: "Accuracy",
  control: "Control",
  handling: "Handling",
  mobility: "Mobility",
};

/** Each bar shows what the attachments add to the bare gun, or take from it. */
export function Bars({ gun, build }: Weapon) {
  return (
    <dl class="sk-bars">
      {(Object.keys(barLabels) as (keyof Build["bars"])[]).map((name) => {
        const [bare, fitted] = [gun.row.builds[0].bars[name], build.bars[name]];
        const change = fitted > bare ? "gain" : fitted < bare ? "loss" : "";
        return (
          <div key={name} data-change={change}>
            <dt>{barLabels[name]}</dt>
            <dd style={{ "--kept": Math.min(bare, fitted), "--changed": Math.max(bare, fitted) }}>
              <b data-testid={`bar-${name}`}>{Math.round(fitted * 100)}</b>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function TimesToKill({ build }: Weapon) {
  return (
    <dl class="sk-kills" data-testid="time-to-kill">
      {KillRanges.map((metres, n) => {
        const kill = build.kills[n];
        return (
          <div key={metres}>
            <dt>Kill at {metres} m</dt>
            <dd>
              <b>{kill ? `${kill.ms} ms` : "–"}</b>
              {kill ? `${kill.shots} ${kill.shots === 1 ? "shot" : "shots"}` : "out of reach"}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function Facts({ gun, build }: Weapon) {
  const rate = gun.row.automatic ? `${build.roundsPerMinute} a minute` : "single shots";
  return (
    <small>
      {build.magazine} rounds · {rate} · {build.reloadSeconds} s reload · {build.zoom}× zoom
    </small>
  );
}
