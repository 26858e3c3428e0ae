/** The pages on which a teacher sets a class up. */
import { useState } from "preact/hooks";
import { maxAnswer, maxSkill } from "../../../generated/catalog";
import type { GameModule } from "../../../sdk/game";
import { Choices, Section, Slider, Toggle } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { type Class, type Lesson, namings } from "../../../wasm/class";
import { findGame } from "../../games";
import type { Session } from "../../play/session";
import { GameOptions, noneIfZero } from "../menu/game-option";
import { RoomTab } from "../menu/owner";
import { Helpers } from "../menu/people";
import { LevelFields } from "./level";
import { ListEditor } from "./lists/editor";
import { readNames } from "./lists/names";
import { readQuestions } from "./lists/questions";
import { levelRequest, listRequests, questionLine } from "./requests";

interface Props {
  session: Session;
  lesson: Lesson;
}

function sendList(session: Session, ...list: Parameters<typeof listRequests>): void {
  for (const request of listRequests(...list)) session.request(request);
}

export function LessonPage({ session, lesson, module }: Props & { module: GameModule | undefined }) {
  const { match, settings } = useStore(session.state);
  const game = findGame(match?.game ?? "");
  return (
    <>
      <Section title="From the next round">
        {lesson.questions.length > 0 && (
          <p class="chip info">Your own questions are asked. Remove their list to go by these settings alone.</p>
        )}
        {module && game && settings && (
          <GameOptions
            module={module}
            offered={game.options}
            options={settings.options}
            preview={settings.preview}
            onChange={(text, value) => session.request({ verb: "option", text, value })}
          />
        )}
      </Section>
      <Section title="Everyone's level">
        <LevelFields level={lesson.level} onChange={(level) => session.request(levelRequest(level))} />
        <small>A change here replaces each pupil's own level, which you set under Pupils.</small>
      </Section>
      <Section title="Your own questions">
        <ListEditor
          noun="questions"
          hint={`Paste two columns from a spreadsheet: a question, and its answer from 0 to ${maxAnswer}.`}
          placeholder={"Sides of a hexagon, 6\nHalf of 48, 24"}
          kept={lesson.questions}
          header={["Question", "Answer"]}
          cellsOf={({ text, answer }) => [text, String(answer)]}
          read={readQuestions}
          onUse={(questions) => sendList(session, "questions", questions.map(questionLine))}
        />
      </Section>
    </>
  );
}

const namingChoices = [
  { value: "typed", label: "Typed", hint: "Rude words are refused" },
  { value: "generated", label: "Generated", hint: "Such as Brave Otter" },
  { value: "listed", label: "From a list", hint: "Each picks their own" },
] as const;

export function NamesPage({ session, lesson }: Props) {
  const naming = useStore(session.state).class?.naming ?? "typed";
  const [lacksList, setLacksList] = useState(false);
  const setNaming = (wanted: Class["naming"]) => session.request({ verb: "naming", value: namings.indexOf(wanted) });
  const choose = (wanted: Class["naming"]) => {
    const lacking = wanted === "listed" && lesson.names.length === 0;
    setLacksList(lacking);
    if (!lacking) setNaming(wanted);
  };
  const use = (names: readonly string[]) => {
    sendList(session, "names", names);
    if (names.length > 0 && lesson.names.length === 0) setNaming("listed");
    setLacksList(false);
  };
  return (
    <>
      <Section title="Pupils' names">
        <Choices
          label="Pupils' names"
          choices={namingChoices}
          value={lacksList ? "listed" : naming}
          onChange={choose}
        />
        <small class={lacksList ? "warn" : undefined} role="status">
          {lacksList
            ? "Give the class list below first."
            : naming === "listed"
              ? "Pupils whose names are not on the list are asked to pick one, unless you have renamed them."
              : "Pupils who are in the class already keep their names."}
        </small>
      </Section>
      <Section title="Class list">
        <ListEditor
          noun="names"
          hint="Paste a name on each line, or first and last names in two columns. No name on it is refused as rude."
          placeholder={"Ana S\nBo L"}
          kept={lesson.names}
          header={["Name"]}
          cellsOf={(name) => [name]}
          read={readNames}
          onUse={use}
        />
      </Section>
    </>
  );
}

export function SettingsPage({ session }: { session: Session }) {
  const { settings, match } = useStore(session.state);
  if (!settings) return null;
  const set = (verb: "bots" | "skill" | "chat" | "lock") => (value: number | boolean) =>
    session.request({ verb, value: Number(value) });
  const upTo = (max = 0) => ({ min: 0, max, step: 1 });
  return (
    <>
      <Section title="In the lesson">
        <Toggle label="Locked" hint="A newcomer has to ask you" value={settings.locked} onChange={set("lock")} />
        <Toggle
          label="Chat and emotes"
          hint="Chat is not filtered, and this page does not show it"
          value={settings.chat}
          onChange={set("chat")}
        />
        <Slider
          onRelease
          label="Fill with bots to"
          format={noneIfZero}
          range={upTo(findGame(match?.game ?? "")?.maxPlayers)}
          value={settings.bots}
          onChange={set("bots")}
        />
        {settings.bots > 0 && (
          <Slider
            onRelease
            label="Bot skill"
            range={upTo(maxSkill)}
            value={settings.botSkill}
            onChange={set("skill")}
          />
        )}
      </Section>
      <Helpers session={session} />
      <RoomTab session={session} />
    </>
  );
}
