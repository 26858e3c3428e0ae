/** The leader's lists of people who are not in the room. */
import type { ComponentChildren } from "preact";
import { Section } from "../../../sdk/ui/controls";
import type { Person, Session } from "../../play/session";

type Verb = "admit" | "decline" | "kick" | "unkick" | "demote";

interface ListProps {
  session: Session;
  title: string;
  testId: string;
  people: readonly Person[];
  /** The buttons beside each person, by their labels. */
  actions: Readonly<Record<string, Verb>>;
  children?: ComponentChildren;
}

function PeopleList({ session, title, testId, people, actions, children }: ListProps) {
  if (people.length === 0) return null;
  return (
    <Section title={title}>
      {people.map(({ id, name }) => (
        <div key={id} class="row wraps" data-testid={testId}>
          <span class="nameplate">
            <bdi class="truncated">{name}</bdi>
          </span>
          <span class="buttons">
            {Object.entries(actions).map(([label, verb]) => (
              <button
                key={verb}
                type="button"
                class="button"
                data-testid={verb}
                onClick={() => session.request({ verb, value: id })}
              >
                {label}
              </button>
            ))}
          </span>
        </div>
      ))}
      {children}
    </Section>
  );
}

export function Knocks({ session }: { session: Session }) {
  const actions = { "Let in": "admit", Decline: "decline" } as const;
  return (
    <PeopleList
      session={session}
      title="Knocking"
      testId="knocking"
      people={session.people("knocking")}
      actions={actions}
    />
  );
}

/** A class's watchers, who are not in its register. */
export function Watchers({ session }: { session: Session }) {
  const people = session.state.value.members.filter(({ watcher }) => watcher);
  return (
    <PeopleList session={session} title="Watching" testId="watcher" people={people} actions={{ Remove: "kick" }} />
  );
}

export function AbsentHelpers({ session }: { session: Session }) {
  const { members } = session.state.value;
  const people = session.people("helpers").filter(({ id }) => !members.some((member) => member.id === id));
  const actions: ListProps["actions"] = session.you?.owner ? { "Remove helper": "demote" } : {};
  return (
    <PeopleList
      session={session}
      title="Helpers who are not here"
      testId="absent-helper"
      people={people}
      actions={actions}
    />
  );
}

/** All of a class's helpers, who are in no other list. */
export function Helpers({ session }: { session: Session }) {
  const actions: ListProps["actions"] = session.you?.owner ? { "Remove helper": "demote" } : {};
  return (
    <PeopleList
      session={session}
      title="Helpers"
      testId="helper"
      people={session.people("helpers")}
      actions={actions}
    />
  );
}

const kickWords = ["Kicked", "Undo kick", "Their browser cannot come back until the kick is undone."] as const;

export function Kicked({
  session,
  words = kickWords,
}: {
  session: Session;
  words?: readonly [string, string, string];
}) {
  const [title, undo, hint] = words;
  return (
    <PeopleList
      session={session}
      title={title}
      testId="kicked"
      people={session.people("kicked")}
      actions={{ [undo]: "unkick" }}
    >
      <small>{hint}</small>
    </PeopleList>
  );
}
