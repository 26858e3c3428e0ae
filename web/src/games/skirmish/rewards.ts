/** How each reward for a streak is named, drawn and heard. */

import { Rewards } from "../../generated/skirmish";
import type { Sound } from "../../sdk/audio";
import type { IconName } from "../../sdk/ui";
import { sounds } from "./sounds";

interface RewardLook {
  title: string;
  icon: IconName;
  sound: Sound;
  /** What the other side is told. */
  warning?: string;
}

/** `name` is also the id of its action. */
export type Reward = RewardLook & (typeof Rewards)[number];

const looks: Readonly<Record<Reward["name"], RewardLook>> = {
  radar: { title: "Radar sweep", icon: "radar", sound: sounds.radar, warning: "Enemy radar is up" },
  armour: { title: "Armour", icon: "shield", sound: sounds.armour },
  mortar: { title: "Mortar strike", icon: "fire", sound: sounds.mortar, warning: "Mortar incoming" },
  sentry: { title: "Sentry gun", icon: "target", sound: sounds.deploy, warning: "Enemy sentry deployed" },
};

/** In the core's order. */
export const rewards: readonly Reward[] = Rewards.map((row) => ({ ...looks[row.name], ...row }));
