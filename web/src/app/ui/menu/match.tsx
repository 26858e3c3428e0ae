import { useState } from "preact/hooks";
import { maxTabPeople } from "../../../generated/bridge";
import { adaptiveSkill, maxSkill } from "../../../generated/catalog";
import { ChoiceRow, Confirm, Section, Slider, Toggle } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import type { RoomSettings } from "../../../wasm/types";
import { findGame, type GameEntry, gameList } from "../../games";
import type { Session } from "../../play/session";
import { requestSwitch } from "../../play/switch";
import { useModule } from "../game-module";
import { mapLabel } from "../labels";
import { GameOptions, noneIfZero } from "./game-option";
import type { TabProps } from "./tab";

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
      {commands.length > 0 && (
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
      )}
      <RoomSection session={session} settings={settings} game={game} />
      <Section title="From the next match">
        <GameOptions
          module={module}
          offered={game.options}
          options={settings.options}
          preview={settings.preview}
          onChange={(text, value) => session.request({ verb: "option", text, value })}
        />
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
  const amount = (verb: "bots" | "skill" | "limit", value: number, min: number, max: number) => ({
    value,
    range: { min, max, step: 1 },
    onChange: (chosen: number) => session.request({ verb, value: chosen }),
  });
  const set = (verb: "assist" | "chat" | "lock") => (on: boolean) => session.request({ verb, value: Number(on) });
  const inTab = useStore(session.uplink.state).host !== "node";
  const mostPeople = inTab ? Math.min(game.maxPlayers, maxTabPeople) : game.maxPlayers;
  return (
    <Section title="Room">
      <Slider
        onRelease
        label="Fill with bots to"
        format={noneIfZero}
        {...amount("bots", settings.bots, 0, game.maxPlayers)}
      />
      <Slider
        onRelease
        label="Bot skill"
        format={(skill) => (skill === adaptiveSkill ? "Adapt" : String(skill))}
        {...amount("skill", settings.botSkill, adaptiveSkill, maxSkill)}
      />
      <Slider onRelease label="Most people" {...amount("limit", settings.limit, 1, mostPeople)} />
      <Toggle
        label="Aim assist"
        hint="For players on touch and gamepad"
        value={settings.aimAssist}
        onChange={set("assist")}
      />
      <Toggle
        label="Chat"
        hint="When it is off, only the leader can write"
        value={settings.chat}
        onChange={set("chat")}
      />
      <Toggle label="Locked" hint="Nobody new can join" value={settings.locked} onChange={set("lock")} />
    </Section>
  );
}

function SwitchSection({ session, playing, map }: { session: Session; playing: GameEntry; map: string }) {
  const [pick, setPick] = useState({ game: playing, map });
  const [status, setStatus] = useState("");
  const start = (value: 0 | 1) =>
    requestSwitch(session, { verb: "switch", text: pick.game.name, map: pick.map, value }, setStatus);
  const module = useModule(pick.game.name);
  const { settings, evening } = useStore(session.state);
  const next = evening?.queue[0];
  return (
    <Section title="Switch game or map">
      <ChoiceRow
        label="Game"
        choices={gameList.map((game) => ({ label: game.title, value: game }))}
        value={pick.game}
        onChange={(game) => setPick({ game, map: game.maps[0] ?? "" })}
      />
      <ChoiceRow
        label="Map"
        choices={pick.game.maps.map((name) => ({ label: mapLabel(module, name), value: name }))}
        value={pick.map}
        onChange={(name) => setPick({ ...pick, map: name })}
      />
      <div class="buttons" data-testid="switch">
        <button type="button" class="button" onClick={() => start(1)}>
          After this match
        </button>
        <Confirm label="Switch now" again="Really switch?" onConfirm={() => start(0)} />
      </div>
      {settings?.endless && <small>This match has no end, so “After this match” plays one last minute.</small>}
      <div class="row">
        <small role="status">
          {status || (next && `Next: ${findGame(next.game)?.title}, ${mapLabel(module, next.map)}`)}
        </small>
        {next && (
          <button
            type="button"
            class="button"
            data-testid="cancel-next"
            onClick={() => session.request({ verb: "dropEntry", value: 0 })}
          >
            Cancel
          </button>
        )}
      </div>
    </Section>
  );
}
