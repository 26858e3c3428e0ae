import { describe, expect, it } from "vitest";
import { footsteps } from "../sdk/audio/footsteps";
import { type Sound, synthesise } from "../sdk/audio/synth";
import { lines } from "./flags/audio/announcer";
import { notes } from "./flags/audio/music";
import { everySound } from "./flags/audio/sounds";
import { sounds } from "./paintball/sounds";
import { guns } from "./skirmish/guns/guns";
import { sounds as skirmish } from "./skirmish/sounds";
import { everySound as sums } from "./sums/sounds";

const render = (sound: Sound) => synthesise(sound, 44100);
const peak = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

const named = (prefix: string, all: Readonly<Record<string, Sound>>) =>
  Object.entries(all).map(([name, sound]) => [`${prefix}'s ${name}`, sound] as const);
const every = [
  ...named("paintball", sounds),
  ...named("skirmish", skirmish),
  ...named(
    "flags",
    Object.fromEntries([...everySound, ...notes, ...Object.values(lines).map(({ chime }) => chime)].entries()),
  ),
  ...named("sums", Object.fromEntries(sums.entries())),
  ...named("a foot", footsteps),
  ...guns.flatMap((gun) => named(gun.title, gun.sounds)),
];
const energy = (sound: Sound) => render(sound).reduce((sum, sample) => sum + sample ** 2, 0);

describe("the sounds", () => {
  it.each(every)("%s is audible, and neither clips nor clicks", (_, sound) => {
    const samples = render(sound);
    expect(peak(samples)).toBeGreaterThan(0.02);
    expect(peak(samples)).toBeLessThan(1);
    expect(samples[0]).toBeCloseTo(0, 3);
    expect(peak(samples.subarray(-8))).toBeLessThan(0.001);
  });

  it.each(guns)("makes the $title far quieter with a suppressor", ({ sounds: { far, farHushed } }) => {
    expect(energy(farHushed)).toBeLessThan(energy(far) / 4);
  });

  it("makes a shot louder than a step, and a hunter's step louder than another's", () => {
    expect(peak(render(sounds.shot))).toBeGreaterThan(peak(render(footsteps.light)));
    expect(peak(render(footsteps.heavy))).toBeGreaterThan(peak(render(footsteps.light)));
  });
});
