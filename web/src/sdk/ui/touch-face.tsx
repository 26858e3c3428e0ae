import type { TouchControl } from "../game";
import { Icon } from "./icons";

/** What an action's button shows on a touch screen. */
export function TouchFace({ touch }: { touch: TouchControl | undefined }) {
  if (!touch || touch.place === "rim") return null;
  return "icon" in touch ? <Icon name={touch.icon} /> : <b>{touch.text}</b>;
}
