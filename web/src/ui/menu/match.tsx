import { useState } from "preact/hooks";
import type { RoomSettings } from "../../core/types";
import { findGame, type GameEntry, gameList } from "../../games/list";
import { maxSkill } from "../../generated/catalog";
import type { Session } from "../../play/session";
import { Choices, Confirm, Section, Slider, Toggle } from "../controls";
import { Icon } from "../icons";
import { useStore } from "../page";
import type { TabProps } from "./tab";

const noneIfZero = (value: number) => (value === 0 ? "None" : String(value));

/** The leader's controls. Everyone else sees how they are set. */
export function MatchTab({ session, module }: TabProps) {
  const { members, settings, match } = useStore(session.state);
  const game = findGame(match?.game ?? "");
  if (!settings || !match || !game) return null;
  const leading = session.you?.leader === true;
  const commands = module.commands.filter((command) => "value" in command);
  return (
    <fieldset class="stack" disabled={!leading}>
      {!leading && (
        <p class="chip info">
          <Icon name="crown" />
          <span>
            Only the leader, <bdi>{members.find(({ leader }) => leader)?.name}</bdi>, can change these.
          </span>
        </p>
      )}
      <Section title="This match">
        <div class="buttons">
          {commands.map(({ command, label, value }) => (
            <button
              key={label}
              type="button"
              class="button"
              onClick={() => session.request({ verb: "command", text: command, value })}
            >
              {label}
            </button>
          ))}
        </div>
      </Section>
      <RoomSection session={session} settings={settings} game={game} />
      <Section title="From the next restart">
        {game.options.map(({ name, min, max }) => (
          <Slider
            key={name}
            onRelease
            label={module.optionLabels[name] ?? name}
            range={{ min, max, step: 1 }}
            format={noneIfZero}
            value={settings.options[name] ?? min}
            onChange={(value) => session.request({ verb: "option", text: name, value })}
          />
        ))}
        <div class="row" data-testid="restart">
          <small>Every score goes back to nothing.</small>
          <Confirm label="Restart" again="Really restart?" onConfirm={() => session.request({ verb: "restart" })} />
        </div>
      </Section>
      <SwitchSection session={session} playing={game} map={match.map} />
    </fieldset>
  );
}

function RoomSection({ session, settings, game }: { session: Session; settings: RoomSettings; game: GameEntry }) {
  const set = (verb: "bots" | "skill" | "limit") => (value: number) => session.request({ verb, value });
  const upTo = (min: number, max: number) => ({ min, max, step: 1 });
  return (
    <Section title="Room">
      <Slider
        onRelease
        label="Fill with bots to"
        range={upTo(0, game.maxPlayers)}
        format={noneIfZero}
        value={settings.bots}
        onChange={set("bots")}
      />
      <Slider onRelease label="Bot skill" range={upTo(0, maxSkill)} value={settings.botSkill} onChange={set("skill")} />
      <Slider
        onRelease
        label="Most people"
        range={upTo(1, game.maxPlayers)}
        value={settings.limit}
        onChange={set("limit")}
      />
      <Toggle
        label="Locked"
        hint="Nobody new can join"
        value={settings.locked}
        onChange={(locked) => session.request({ verb: "lock", value: Number(locked) })}
      />
    </Section>
  );
}

function SwitchSection({ session, playing, map }: { session: Session; playing: GameEntry; map: string }) {
  const [pick, setPick] = useState({ game: playing, map });
  const start = (value: 0 | 1) => session.request({ verb: "switch", text: pick.game.name, map: pick.map, value });
  return (
    <Section title="Switch game or map">
      <div class="row">
        Game
        <Choices
          label="Game"
          choices={gameList.map((game) => ({ label: game.title, value: game }))}
          value={pick.game}
          onChange={(game) => setPick({ game, map: game.maps[0] ?? "" })}
        />
      </div>
      <div class="row capitals">
        Map
        <Choices
          label="Map"
          choices={pick.game.maps.map((name) => ({ label: name, value: name }))}
          value={pick.map}
          onChange={(name) => setPick({ ...pick, map: name })}
        />
      </div>
      <div class="buttons">
        <button type="button" class="button" onClick={() => start(1)}>
          After this match
        </button>
        <Confirm label="Switch now" again="Really switch?" onConfirm={() => start(0)} />
      </div>
    </Section>
  );
}
