import type { ComponentChildren } from "preact";
import { useReducer } from "preact/hooks";
import { useStore } from "../../../sdk/ui/hooks";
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
  const { lobby, options, seats } = usePage();
  const { missing } = lobby;
  useStore(options);
  /** Whose seats the browser has, which the next person at it will not want. */
  const returning = seats.server.hasPlayed && (lobby.usualSeat(lobby.state.value.place.code)?.name || lobby.name);
  const [people, countPerson] = useReducer((count: number) => count + 1, 0);
  const changePerson = () => {
    lobby.changePerson();
    countPerson(undefined);
  };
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
        <NameField key={people} />
        {returning && (
          <button type="button" class="quiet not-me" data-testid="not-me" onClick={changePerson}>
            I am not {returning}
          </button>
        )}
      </div>
      <button type="submit" class="button primary play" data-testid="play">
        <Icon name="play" />
        {action}
      </button>
      {children}
    </form>
  );
}
