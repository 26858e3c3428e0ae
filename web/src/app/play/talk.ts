import { Emote } from "../../generated/bridge";
import { emoteAction, emoteNames, emotes } from "../../sdk/emotes";
import type { Frame, Member, Piece, Request } from "../../sdk/frame";
import type { GameModule, GameView } from "../../sdk/game";
import type { Notice } from "../../wasm/types";
import type { Mutes } from "../store/mutes";
import type { LastFrame } from "./last-frame";
import type { Log } from "./log";
import type { Marks } from "./marks";
import type { Screen } from "./screen";

/** What it needs of a session. */
interface TalkSession {
  readonly state: { readonly value: { members: readonly Member[]; module: GameModule | undefined } };
  readonly you: Member | undefined;
  readonly lastFrame: LastFrame;
  readonly log: Log;
  readonly mutes: Mutes;
  request(request: Request): void;
}

/** Emotes and pings, on their way out and in. The code that shows them in the world is fetched for the first. */
export class Talk {
  private current: { view: GameView; marks: Marks } | undefined;

  constructor(
    private readonly session: TalkSession,
    private readonly screen: Screen,
    private readonly scenery: () => readonly Piece[],
  ) {}

  /** Sends the emote of that action, or a ping. */
  send(action: string): void {
    const { session } = this;
    const name = emoteNames.find((each) => emoteAction(each) === action);
    if (name) {
      session.request({ verb: "emote", value: Emote[name] });
      return;
    }
    this.withMarks((marks) => {
      const own = session.lastFrame.bodies().get(session.you?.player ?? -1);
      session.request({ verb: "ping", at: marks.pointedAt(own?.position) });
    });
  }

  hear(notice: Extract<Notice, { type: "emote" | "ping" }>): void {
    const { state, mutes, log } = this.session;
    const member = state.value.members.find(({ id }) => id === notice.id);
    if (!member || mutes.has(member.id)) return;
    if (notice.type === "ping") {
      this.withMarks((marks) => marks.ping(member, notice.at));
      return;
    }
    const { words, icon } = emotes[notice.emote];
    log.add("said", words, member.name, member.color, member.id, icon);
    this.withMarks((marks) => marks.emote(member, words, icon));
  }

  /** Call it after the view has drawn. */
  draw(frame: Frame, dt: number): void {
    if (this.current?.view !== this.screen.view) this.current = undefined;
    this.current?.marks.draw(frame, dt);
  }

  /** It does nothing if the match leaves the screen meanwhile. */
  private withMarks(use: (marks: Marks) => void): void {
    const { screen, session } = this;
    const { view } = screen;
    const loaded = (code: typeof import("./marks")) => {
      const { module } = session.state.value;
      if (!view || view !== screen.view || !module || !screen.devices) return;
      if (this.current?.view !== view) {
        const firstPerson = (module.steering ?? "aim") === "aim";
        const marks = new code.Marks({
          ...screen.devices,
          view,
          hud: screen.hud,
          scenery: this.scenery(),
          firstPerson,
        });
        this.current = { view, marks };
      }
      use(this.current.marks);
    };
    import("./marks").then(loaded, () => session.log.add("refused", "The code for pings could not be fetched."));
  }
}
