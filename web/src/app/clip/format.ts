/** What kind of file a clip is. */
import type { Quality } from "../../sdk/render/quality";

export interface Format {
  /** What MediaRecorder is asked for. */
  mimeType: string;
  extension: "mp4" | "webm";
}

export interface Size {
  width: number;
  height: number;
}

export const framesPerSecond = 30;
export const soundBitsPerSecond = 128_000;
/** A clip of this length and the most pixels is under 16 MB, which chat apps take as a video. */
export const longestSeconds = 30;

const bitsPerPixel = 0.13;

/**
 * H.264 with AAC plays everywhere. A plain "video/mp4" is that in Safari, but in a Chromium without AAC it is VP9 with
 * Opus, which phones refuse, so it comes last.
 */
const formats: readonly Format[] = [
  { mimeType: "video/mp4;codecs=avc1.42E01F,mp4a.40.2", extension: "mp4" },
  { mimeType: "video/mp4;codecs=avc1,mp4a.40.2", extension: "mp4" },
  { mimeType: "video/webm;codecs=vp8,opus", extension: "webm" },
  { mimeType: "video/mp4", extension: "mp4" },
];

/** The best format that this browser records, if it records any. */
export function chooseFormat(): Format | undefined {
  if (typeof MediaRecorder === "undefined" || !("captureStream" in HTMLCanvasElement.prototype)) return undefined;
  return formats.find(({ mimeType }) => MediaRecorder.isTypeSupported(mimeType));
}

/** The low tier draws no more than the smaller. Both are whole macroblocks, which some phones' encoders need. */
export function clipSize(quality: Quality): Size {
  return quality === "low" ? { width: 1024, height: 576 } : { width: 1280, height: 720 };
}

export function videoBitsPerSecond({ width, height }: Size): number {
  return Math.round(width * height * framesPerSecond * bitsPerPixel);
}

/** Joins words into a name that any file system takes. They may be a player's own, in any script. */
export function fileName(...words: string[]): string {
  const parts = words.join(" ").match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return ["volley", ...parts].join("-").toLowerCase();
}
