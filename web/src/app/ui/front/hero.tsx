import type { ComponentChildren } from "preact";
import { Icon, Logo } from "../../../sdk/ui/icons";
import { explanations } from "../explanations";
import { NameField } from "../name-field";
import { usePage } from "../page";

interface Props {
  words: ComponentChildren;
  /** The label of the large button. */
  action: string;
  onAction(): void;
  children: ComponentChildren;
}

/** The logo, the player's name and the one large button. */
export function Hero({ words, action, onAction, children }: Props) {
  const { missing } = usePage().lobby;
  const submit = (event: Event) => {
    event.preventDefault();
    onAction();
  };
  return (
    <form class="hero" onSubmit={submit}>
      <h1>
        <Logo />
      </h1>
      {words}
      {missing && (
        <p class="panel lack" role="alert" data-testid="lack">
          <b class="bad">{explanations[missing].title}</b>
          <small>{explanations[missing].advice}</small>
        </p>
      )}
      <div class="hero-name">
        <span class="caption">Your name</span>
        <NameField />
      </div>
      <button type="submit" class="button primary play" data-testid="play">
        <Icon name="play" />
        {action}
      </button>
      {children}
    </form>
  );
}
