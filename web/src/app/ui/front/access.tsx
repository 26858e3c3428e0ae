import { maxPasswordBytes, maxTabPeople } from "../../../generated/bridge";
import { Choices, Toggle } from "../../../sdk/ui/controls";
import { Icon } from "../../../sdk/ui/icons";
import { DirectToggle } from "../direct-toggle";

/** A UTF-16 unit takes at most three bytes of UTF-8. */
const maxPasswordLength = Math.floor(maxPasswordBytes / 3);
const maxTitleLength = 80;

/** The room that Play and the games' cards make. */
export interface Access {
  where: keyof typeof places;
  public: boolean;
  password: string;
  title: string;
  keep: boolean;
}

const places = {
  server: { label: "Server", hint: "The server runs the room, whoever comes and goes." },
  tab: {
    label: "This tab",
    hint: `Your tab runs it, for up to ${maxTabPeople} people. If you leave, another host carries on.`,
  },
  offline: { label: "Offline", hint: "You and the bots, in any game below. The menu pauses it." },
};

const choices = Object.entries(places).map(([value, { label }]) => ({ value: value as Access["where"], label }));

function summarise({ where, public: listed, password, keep }: Access): string {
  if (where === "offline") return "Offline, with bots";
  return [
    listed ? "Public room" : "Private room",
    keep && "to keep",
    where === "tab" && "in this tab",
    password && "with a password",
  ]
    .filter(Boolean)
    .join(" ");
}

export function AccessFields({ access, onChange }: { access: Access; onChange(access: Access): void }) {
  return (
    <details class="access">
      <summary data-testid="access">
        <Icon name="chevron" />
        {summarise(access)}
      </summary>
      <div class="panel">
        <div class="section" data-testid="where">
          <span class="caption">Host</span>
          <Choices
            label="Host"
            choices={choices}
            value={access.where}
            onChange={(where) => onChange({ ...access, where })}
          />
          <small>{places[access.where].hint}</small>
        </div>
        {access.where === "tab" && <DirectToggle />}
        {access.where !== "offline" && (
          <>
            <label class="row">
              Title
              <input
                class="input"
                placeholder="None"
                autocomplete="off"
                data-testid="new-title"
                maxLength={maxTitleLength}
                value={access.title}
                onInput={(event) => onChange({ ...access, title: event.currentTarget.value })}
              />
            </label>
            <div data-testid="new-keep">
              <Toggle
                label="Keep this room"
                hint="Its link goes on working. It is deleted after 400 days unvisited."
                value={access.keep}
                onChange={(keep) => onChange({ ...access, keep })}
              />
            </div>
            <Toggle
              label="Public"
              hint="Listed on this page for anyone"
              value={access.public}
              onChange={(listed) => onChange({ ...access, public: listed })}
            />
            <label class="row">
              Password
              <input
                class="input"
                placeholder="None"
                autocomplete="off"
                data-testid="new-password"
                maxLength={maxPasswordLength}
                value={access.password}
                onInput={(event) => onChange({ ...access, password: event.currentTarget.value })}
              />
            </label>
          </>
        )}
      </div>
    </details>
  );
}
