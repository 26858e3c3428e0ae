import type { Controls, Member } from "../../sdk/frame";
import { loadDemo } from "../../wasm/load";
import type { Core, Notice } from "../../wasm/types";
import { FrameLoop } from "./loop";
import type { Screen } from "./screen";

const handsOff: Controls = { buttons: 0, right: 0, forward: 0, yaw: 0, pitch: 0, choice: 0 };

/** The match of bots that moves behind the front page. It is decoration: if it fails, the backdrop stays. */
export class DemoMatch {
  private core: Core | undefined;
  private loop: FrameLoop | undefined;
  private members: readonly Member[] = [];
  private stopped = false;

  /** Its own large download waits for `after`, so that it never delays what play needs. */
  constructor(
    game: string,
    private readonly screen: Screen,
    after: Promise<unknown>,
  ) {
    after.then(() => this.load(game)).catch(() => this.stop());
  }

  stop(): void {
    if (!this.stopped) this.screen.clear();
    this.stopped = true;
    this.loop?.stop();
  }

  private async load(game: string): Promise<void> {
    if (this.stopped) return;
    const core = await loadDemo(game, { send: () => undefined, notice: (notice) => this.notice(notice) });
    if (this.stopped) return;
    this.core = core;
    this.loop = new FrameLoop((now, dt) => {
      core.advance(now, handsOff);
      this.screen.draw(core.draw(now), handsOff, dt);
    });
  }

  private notice(notice: Notice): void {
    if (notice.type === "roster") this.members = notice.members;
    if (notice.type !== "start" || !this.core) return;
    const shown = this.screen.show(notice.game, {
      map: notice.map,
      scenery: this.core.scenery(),
      demo: true,
      member: (player) => this.members.find((member) => member.player === player),
      announce: () => undefined,
      request: () => undefined,
    });
    shown.catch(() => this.stop());
  }
}
