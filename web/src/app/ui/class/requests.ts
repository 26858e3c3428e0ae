/** The teacher's requests whose text has a form: `wire.Verb` in Go describes each. */
import { maxTextBytes } from "../../../generated/catalog";
import type { Request } from "../../../sdk/frame";
import type { Level, Question } from "../../../wasm/class";

/** The requests that carry a list, which may be too long for one. */
export function listRequests(verb: "names" | "questions" | "practise", lines: readonly string[]): Request[] {
  const parts: string[] = [];
  let rest = lines.join("\n");
  do {
    const { read } = new TextEncoder().encodeInto(rest, new Uint8Array(maxTextBytes));
    parts.push(rest.slice(0, read));
    rest = rest.slice(read);
  } while (rest);
  return parts.map((text, value) => ({ verb: value < parts.length - 1 ? "part" : verb, text, value }));
}

export const questionLine = ({ text, answer }: Question) => `${answer} ${text}`;

/** With no pupil it is the whole class's. */
export function levelRequest({ step, adapts }: Level, pupil = 0): Request {
  return { verb: "level", value: pupil, text: adapts ? `${step} adapts` : String(step) };
}
