/** A band of noise that goes on for as long as it is asked for, such as wind. */

const loopSeconds = 3;
const easeSeconds = 0.12;
/** It dies away this long after it was last set, so a hidden tab or a closed view falls silent by itself. */
const lapseSeconds = 0.4;

export class Drone {
  private readonly band: BiquadFilterNode;
  private readonly level: GainNode;
  private setAt = Number.NEGATIVE_INFINITY;

  constructor(
    readonly context: BaseAudioContext,
    bus: AudioNode,
  ) {
    const { sampleRate } = context;
    const buffer = new AudioBuffer({ length: loopSeconds * sampleRate, numberOfChannels: 2, sampleRate });
    for (const channel of [0, 1]) {
      const samples = buffer.getChannelData(channel);
      for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
    }
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    this.band = new BiquadFilterNode(context, { type: "lowpass", Q: 4 });
    this.level = new GainNode(context, { gain: 0 });
    source.connect(this.band).connect(this.level).connect(bus);
    source.start();
  }

  set(gain: number, hertz: number): void {
    const now = this.context.currentTime;
    if (now - this.setAt < easeSeconds / 2) return;
    this.setAt = now;
    this.band.frequency.setTargetAtTime(hertz, now, easeSeconds);
    this.level.gain.cancelScheduledValues(now).setTargetAtTime(gain, now, easeSeconds);
    this.level.gain.setTargetAtTime(0, now + lapseSeconds, easeSeconds);
  }
}
