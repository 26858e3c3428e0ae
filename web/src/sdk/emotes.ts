/** What a player can say without typing. */
import type { Emote } from "../generated/bridge";
import type { PadButton } from "./input/pad-buttons";
import type { IconName } from "./ui/icons";

export type EmoteName = keyof typeof Emote;

/** In the picker's order. `pad` picks it while the picker is open. */
export const emotes: Readonly<Record<EmoteName, { words: string; icon: IconName; pad: PadButton }>> = {
  hello: { words: "Hello!", icon: "wave", pad: "A" },
  nice: { words: "Nice!", icon: "thumb", pad: "B" },
  haha: { words: "Ha ha", icon: "laugh", pad: "X" },
  oops: { words: "Oops", icon: "gasp", pad: "Y" },
  help: { words: "Help!", icon: "alert", pad: "Up" },
  goodGame: { words: "Good game", icon: "heart", pad: "Down" },
};

export const emoteNames = Object.keys(emotes) as EmoteName[];

export const emoteAction = (name: EmoteName) => `emote.${name}`;
