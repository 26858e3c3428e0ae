import type { ComponentType } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GameModule, GamePage } from "../../../sdk/game";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon, type IconName, Logo } from "../../../sdk/ui/icons";
import type { Session } from "../../play/session";
import { onDemand } from "../on-demand";
import { useAutofocus, usePage } from "../page";
import { Refusal } from "../refusal";
import { GameTab } from "./game";
import { InviteTab } from "./invite";
import { MarksTab } from "./marks";
import { MatchTab } from "./match";
import { OptionsTab } from "./options";
import { HistoryTab, RoomTab, useOwnerAccess } from "./owner";
import { PlayersTab } from "./players";
import type { TabProps } from "./tab";

interface Tab {
  id: string;
  title: string;
  icon: IconName;
  Body: ComponentType<TabProps>;
  /** Without it, the page is for everyone. */
  shownIn?(room: { owned: boolean; offline: boolean; marked: boolean; pupil: boolean }): boolean;
}

/** These pages rank the room, or are of no use to someone who never leads it. */
const notForPupils: Tab["shownIn"] = ({ pupil }) => !pupil;

/** The pages that are of use to somebody who only watches. */
const watchersTabs = ["invite", "players", "evening", "options", "lab"];

const ControlsTab = onDemand(async () => (await import("../rare-pages")).ControlsTab);
const StatisticsTab = onDemand(async () => (await import("../rare-pages")).StatisticsTab);
const LabTab = onDemand<TabProps>(async () => (await import("../rare-pages")).LabTab);

/** The most pages that the menu lists at its usual spacing. */
const roomyTabs = 9;

const EveningPage = onDemand(async () => (await import("../evening/screens")).EveningPage);
const OwnName = onDemand<TabProps>(async () => (await import("../evening/screens")).OwnName);
const ClipInMenu = onDemand(async () => (await import("../evening/screens")).ClipInMenu);

const firstTab: Tab = { id: "game", title: "How to play", icon: "target", Body: GameTab };
const sharedTabs: readonly Tab[] = [
  { id: "name", title: "Your name", icon: "people", Body: OwnName, shownIn: ({ pupil }) => pupil },
  { id: "invite", title: "Invite", icon: "link", Body: InviteTab, shownIn: notForPupils },
  { id: "players", title: "Players", icon: "people", Body: PlayersTab, shownIn: notForPupils },
  { id: "evening", title: "Evening", icon: "trophy", Body: EveningPage, shownIn: notForPupils },
  { id: "match", title: "Match", icon: "flag", Body: MatchTab, shownIn: notForPupils },
  { id: "room", title: "Room", icon: "key", Body: RoomTab, shownIn: ({ owned }) => owned },
  {
    id: "history",
    title: "History",
    icon: "clock",
    Body: HistoryTab,
    shownIn: ({ owned, offline }) => owned || offline,
  },
  { id: "marks", title: "My marks", icon: "tick", Body: MarksTab, shownIn: ({ marked }) => marked },
  { id: "controls", title: "Controls", icon: "gamepad", Body: ControlsTab },
  { id: "options", title: "Options", icon: "sliders", Body: OptionsTab },
  { id: "statistics", title: "Statistics", icon: "chart", Body: StatisticsTab },
  { id: "lab", title: "Net lab", icon: "pulse", Body: LabTab },
];

function tabOf({ Body, ...page }: GamePage): Tab {
  function Page({ session }: TabProps) {
    const { view } = usePage().screen;
    return view ? <Body view={view} request={(request) => session.request(request)} /> : null;
  }
  return { ...page, Body: Page };
}

export function Menu({ session, module }: { session: Session; module: GameModule }) {
  const { focus, lobby } = usePage();
  const { page } = useStore(focus.state);
  const { paused, host } = useStore(session.uplink.state);
  const { pass, class: inClass } = useStore(session.state);
  const { killCam, clip } = useStore(session.replays.state);
  const room = {
    marked: Boolean(pass),
    pupil: inClass !== undefined,
    owned: useOwnerAccess(session) !== undefined,
    offline: host === "browser",
  };
  const allTabs = useMemo(() => [firstTab, ...(module.pages ?? []).map(tabOf), ...sharedTabs], [module]);
  const tabs = allTabs.filter(
    ({ id, shownIn }) => (shownIn?.(room) ?? true) && (!session.watching || watchersTabs.includes(id)),
  );
  const knocked = session.people("knocking").length > 0;
  const [openedAt] = useState(knocked ? "players" : "");
  const tab = tabs.find(({ id }) => id === (page || openedAt)) ?? tabs[0] ?? firstTab;
  const resume = useAutofocus<HTMLButtonElement>();
  return (
    <div class="layer backdrop">
      <div
        class={tabs.length > roomyTabs ? "panel menu crowded" : "panel menu"}
        role="dialog"
        aria-label="Menu"
        data-testid="menu"
      >
        <nav aria-label="Menu pages">
          <Logo />
          <button ref={resume} type="button" class="button primary" data-testid="play" onClick={() => focus.resume()}>
            <Icon name="play" />
            Resume
          </button>
          {tabs.map((each) => (
            <button
              key={each.id}
              type="button"
              class={knocked && each.id === "players" ? "tab calling" : "tab"}
              aria-current={each === tab}
              data-testid={`tab-${each.id}`}
              onClick={() => focus.state.update({ page: each.id })}
            >
              {knocked && each.id === "players" ? (
                <Icon name="alert" label="Someone knocks" />
              ) : (
                <Icon name={each.icon} />
              )}
              {each.title}
            </button>
          ))}
          <button type="button" class="tab leave" data-testid="leave" onClick={() => lobby.front()}>
            <Icon name="exit" />
            Leave room
          </button>
        </nav>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <section class="menu-page" key={tab.id} aria-label={tab.title} tabIndex={0} data-scrolls>
          <header>
            <h2>{tab.title}</h2>
            <small>
              {paused || inClass?.paused ? "The match is paused." : "The match goes on while you are here."}
            </small>
          </header>
          <Refusal session={session} />
          {(clip || (killCam && tab === firstTab)) && <ClipInMenu session={session} />}
          <tab.Body session={session} module={module} />
        </section>
      </div>
    </div>
  );
}
