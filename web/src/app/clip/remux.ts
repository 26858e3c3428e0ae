/** MediaRecorder writes a live stream, with no duration and no index. This copies its packets into an ordinary file. */
import {
  BlobSource,
  BufferTarget,
  EncodedAudioPacketSource,
  type EncodedPacket,
  EncodedPacketSink,
  EncodedVideoPacketSource,
  Input,
  type InputTrack,
  MP4,
  Mp4OutputFormat,
  Output,
  WEBM,
  WebMOutputFormat,
} from "mediabunny";
import type { Format } from "./format";

/** Gives nothing if the recording has no picture. */
export async function remux(recording: Blob, extension: Format["extension"]): Promise<ArrayBuffer | null> {
  const input = new Input({ source: new BlobSource(recording), formats: [MP4, WEBM] });
  // With the index first, a chat app plays the file before it has all come.
  const format = extension === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const [copyVideo, copyAudio] = [await addVideo(input, output), await addAudio(input, output)];
  if (!copyVideo) return null;
  const start = await input.getFirstTimestamp();
  await output.start();
  await Promise.all([copyVideo(start), copyAudio?.(start)]);
  await output.finalize();
  return output.target.buffer;
}

/** Copies a track, with the time `start` as the file's beginning. */
type Copy = (start: number) => Promise<void>;

async function addVideo(input: Input, output: Output): Promise<Copy | undefined> {
  const track = await input.getPrimaryVideoTrack();
  const [codec, decoderConfig] = [await track?.getCodec(), await track?.getDecoderConfig()];
  if (!track || !codec || !decoderConfig || (await track.getFirstTimestampOrNull()) === null) return undefined;
  const source = new EncodedVideoPacketSource(codec);
  output.addVideoTrack(source);
  return (start) => copy(track, start, (packet) => source.add(packet, { decoderConfig })).then(() => source.close());
}

async function addAudio(input: Input, output: Output): Promise<Copy | undefined> {
  const track = await input.getPrimaryAudioTrack();
  const [codec, decoderConfig] = [await track?.getCodec(), await track?.getDecoderConfig()];
  if (!track || !codec || !decoderConfig) return undefined;
  const source = new EncodedAudioPacketSource(codec);
  output.addAudioTrack(source);
  return (start) => copy(track, start, (packet) => source.add(packet, { decoderConfig })).then(() => source.close());
}

async function copy(track: InputTrack, start: number, add: (packet: EncodedPacket) => Promise<void>): Promise<void> {
  let latest = 0;
  for await (const packet of new EncodedPacketSink(track).packets()) {
    // A recorder's clock can step back a little at a pause, and no key packet may come before an earlier packet.
    const timestamp = Math.max(packet.timestamp - start, packet.type === "key" ? latest : 0);
    latest = Math.max(latest, timestamp);
    await add(packet.clone({ timestamp }));
  }
}
