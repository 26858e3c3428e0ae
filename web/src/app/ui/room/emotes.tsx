import { emoteAction, emoteNames, emotes } from "../../../sdk/emotes";
import { Key } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon, type IconName } from "../../../sdk/ui/icons";
import { InRegion } from "../../../sdk/ui/in-region";
import type { Session } from "../../play/session";
import { usePage } from "../page";
import { onTap } from "./tap";

/** The emotes, each with its key. A touch screen has its ping and its way to the chat box here too. */
export function EmotePicker({ session }: { session: Session }) {
  const { focus } = usePage();
  const touch = useStore(focus.state).device === "touch";
  const choice = (id: string, icon: IconName, words: string, act = () => session.talk.send(id)) => {
    const pick = () => {
      focus.showEmotes(false);
      act();
    };
    return (
      <button key={id} type="button" tabIndex={-1} data-testid={id} {...onTap(pick)}>
        <Icon name={icon} />
        {words}
        {!touch && <Key action={id} />}
      </button>
    );
  };
  return (
    <InRegion name="prompts">
      <section class="emotes" aria-label="Emotes" data-testid="emotes">
        {touch && choice("ping", "pin", "Ping")}
        {emoteNames.map((name) => choice(emoteAction(name), emotes[name].icon, emotes[name].words))}
        {touch && choice("open-chat", "chat", "Type", () => focus.enter("chat"))}
      </section>
    </InRegion>
  );
}

/** Opens the picker from beside a card, which has freed the mouse and taken the D-pad. */
export function EmoteButton() {
  const { focus } = usePage();
  const { device, emotes: open } = useStore(focus.state);
  return (
    <button
      type="button"
      class="chip emote-button"
      aria-expanded={open}
      data-testid="open-emotes"
      onClick={() => focus.showEmotes(!open)}
    >
      <Icon name="laugh" />
      Emotes
      {device === "keyboard" && <Key action="emotes" />}
    </button>
  );
}
