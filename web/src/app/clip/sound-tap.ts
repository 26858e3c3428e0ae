import { limit } from "../../sdk/audio/graph";

export interface SoundTap {
  track: MediaStreamTrack;
  close(): void;
}

/** About the master volume that a player starts with. */
const level = 0.65;

/** Mixes the buses into a track. There is none while the browser holds the sound back, as a recorder would wait for it. */
export function tapSound(buses: readonly AudioNode[]): SoundTap | undefined {
  const context = buses[0]?.context;
  if (!(context instanceof AudioContext) || context.state !== "running") return undefined;
  const mix = new GainNode(context, { gain: level });
  const output = context.createMediaStreamDestination();
  const [track] = output.stream.getAudioTracks();
  if (!track) return undefined;
  // A graph in which nothing plays gives no samples, not even silent ones, and the sound would run ahead of the picture.
  const silence = new ConstantSourceNode(context, { offset: 0 });
  for (const source of [silence, ...buses]) source.connect(mix);
  limit(mix).connect(output);
  silence.start();
  return {
    track,
    close() {
      silence.stop();
      for (const bus of buses) bus.disconnect(mix);
    },
  };
}
