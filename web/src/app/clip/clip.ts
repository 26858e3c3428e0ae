/** The making of one clip, from the click to the file. */
import { download, stampedFile } from "../../sdk/save-file";
import { Store } from "../../sdk/store/store";
import type { ClipName, CoreFrame } from "../../wasm/replay";
import type { Session } from "../play/session";
import type { Page } from "../ui/page";
import { chooseFormat, type Format, fileName, longestSeconds } from "./format";
import type { ClipHandle, ClipState } from "./handle";
import { Picture } from "./picture";
import { Recorder } from "./recorder";
import { Take } from "./take";

const titles: Readonly<Record<ClipName, string>> = {
  match: "Replay",
  best: "Play of the match",
  death: "Kill cam",
  kept: "Kill cam",
};

const notes = {
  unable: "This browser cannot record video. Chrome, Edge, Firefox and Safari can.",
  gone: "That replay is no longer here.",
  empty: "The clip ended before anything was recorded.",
  cutShort: "It was cut short.",
  silent: "It has no sound, as the browser plays none.",
  unindexed: "Some players may not seek in it.",
};

const loadRemux = () => import("./remux");

export class Clip implements ClipHandle {
  readonly state = new Store<ClipState>({ step: "recording", seconds: 0, progress: 0, paused: false, note: "" });
  private readonly format = chooseFormat();
  private readonly filming = new AbortController();
  private recorder: Recorder | undefined;
  private player = "";
  private started = false;
  private cutShort = false;
  private cancelled = false;
  private file: File | undefined;

  /** The whole `match` is filmed as the player works its replay. The clip plays any other subject itself. */
  constructor(
    private readonly page: Page,
    private readonly session: Session,
    private readonly subject: ClipName,
  ) {}

  start(): void {
    if (this.started) return;
    this.started = true;
    const { format, subject } = this;
    const { replays } = this.session;
    if (!format) this.fail(notes.unable);
    else if (subject !== "match" && !replays.orders.play(subject)) this.fail(notes.gone);
    else {
      // It comes while the replay plays, and so is here even if the server is lost by the end.
      loadRemux().catch(() => undefined);
      this.watchInterruptions();
      try {
        this.film(format);
      } catch {
        this.fail(notes.unable);
      }
    }
  }

  finish(): void {
    if (this.filming.signal.aborted) return;
    this.filming.abort();
    if (this.recorder) this.state.update({ step: "writing" });
    else this.fail(notes.empty);
  }

  cancel(): void {
    this.cancelled = true;
    this.filming.abort();
  }

  save(): void {
    if (!this.file || this.cancelled) return;
    download(this.file);
    this.state.update({ step: "saved" });
  }

  async share(): Promise<boolean> {
    try {
      await navigator.share({ files: this.file ? [this.file] : [] });
      return true;
    } catch (error) {
      // The player has closed the sheet, or has tapped again while it was opening.
      const declined = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
      if (!declined) this.save();
      return false;
    }
  }

  private film(format: Format): void {
    const { replays } = this.session;
    const { screen } = this.page;
    const { signal } = this.filming;
    if (!screen.devices) throw new Error("there is no picture to film");
    const { stage, mixer } = screen.devices;
    const picture = new Picture(screen.canvas, stage);
    const aimed = screen.hud.picture.querySelector(".hud-cross") !== null;
    const take = new Take({
      shoot: (frame) => {
        const name = this.nameIn(frame);
        this.player ||= name;
        picture.draw({ title: titles[this.subject], name, crosshair: aimed && frame.you >= 0 });
        if (!this.recorder) this.record(picture.canvas, mixer.buses, format);
      },
      setPaused: (paused) => this.recorder?.setPaused(paused),
    });
    let shown: number | undefined;
    const unwatch = replays.watchFrames((frame) => {
      shown = frame.playback.at;
      take.frame(frame, performance.now());
      this.report(take, frame);
      if (take.over) this.finish();
    });
    const hidden = () => {
      if (!document.hidden) return;
      take.pause();
      // Otherwise the replay would leap ahead when the tab comes back.
      if (shown !== undefined) replays.orders.seek(shown);
    };
    document.addEventListener("visibilitychange", hidden, { signal });
    this.afterFilming(unwatch, () => picture.close());
  }

  private record(canvas: HTMLCanvasElement, buses: readonly AudioNode[], format: Format): void {
    const game = this.session.state.value.match?.game ?? "";
    try {
      const recorder = new Recorder(canvas, buses, format);
      this.recorder = recorder;
      this.afterFilming(() => recorder.stop());
      void this.write(recorder, format, fileName(game, titles[this.subject], this.player));
    } catch {
      this.fail(notes.unable);
    }
  }

  private nameIn({ you, focus }: CoreFrame): string {
    if (this.page.screen.freeCamera) return "";
    const { replays, state } = this.session;
    const followed = you >= 0 ? you : focus;
    if (followed < 0) return "";
    return (replays.member(followed) ?? state.value.members.find(({ player }) => player === followed))?.name ?? "";
  }

  private report(take: Take, { playback: { from, at, to } }: CoreFrame): void {
    const share = this.subject === "match" ? take.seconds / longestSeconds : (at - from) / Math.max(1, to - from);
    const [seconds, progress, paused] = [Math.floor(take.seconds), Math.round(share * 50) / 50, !take.rolling];
    const old = this.state.value;
    if (seconds !== old.seconds || progress !== old.progress || paused !== old.paused)
      this.state.update({ seconds, progress, paused });
  }

  /** The next match, a lost host, leaving the room and going back to play all take the replay away. */
  private watchInterruptions(): void {
    const { replays } = this.session;
    const { focus, lobby } = this.page;
    const began = replays.state.value;
    const check = () => {
      const { view, recording, watching, killCam } = replays.state.value;
      const playing = focus.mode !== "menu" && !focus.state.value.card;
      const replaced = recording !== began.recording || watching !== began.watching || killCam !== began.killCam;
      if (this.inRoom && !playing && !replaced && (!this.recorder || view === "replay")) return;
      this.cutShort = this.subject !== "match";
      this.finish();
    };
    this.afterFilming(replays.state.watch(check), focus.state.watch(check), lobby.state.watch(check));
    if (this.subject !== "match") this.afterFilming(() => replays.orders.stop());
  }

  private get inRoom(): boolean {
    const { place } = this.page.lobby.state.value;
    return place.at === "room" && place.session === this.session;
  }

  private afterFilming(...cleanups: (() => void)[]): void {
    for (const cleanup of cleanups) this.filming.signal.addEventListener("abort", cleanup);
  }

  private async write(recorder: Recorder, { extension }: Format, name: string): Promise<void> {
    const recording = await recorder.recording;
    // The browser may have stopped the recorder itself.
    this.cutShort ||= !this.filming.signal.aborted;
    this.finish();
    if (this.cancelled) return;
    // A recording that cannot be indexed still plays, which is better than none.
    const indexed = loadRemux().then(({ remux }) => remux(recording, extension));
    const content = await indexed.catch(() => recording);
    if (!content || recording.size === 0) return this.fail(notes.empty);
    this.file = stampedFile(name, extension, content);
    const lacks = [
      this.cutShort && notes.cutShort,
      !recorder.hasSound && notes.silent,
      content === recording && notes.unindexed,
    ];
    if (this.subject === "kept" && !this.cutShort) this.releaseKept();
    this.state.update({ note: lacks.filter(Boolean).join(" ") });
    if (this.inRoom && this.page.focus.device === "touch" && navigator.canShare?.({ files: [this.file] })) this.hold();
    else this.save();
  }

  /** From here on, the kill cam on offer is the last one again. */
  private releaseKept(): void {
    const { state } = this.session.replays;
    if (state.value.killCam === "kept") state.update({ killCam: "death" });
  }

  /** The buttons go with the room, so a clip that is still waiting then is saved. */
  private hold(): void {
    this.state.update({ step: "ready" });
    const unwatch = this.page.lobby.state.watch(() => {
      if (this.inRoom) return;
      unwatch();
      if (this.state.value.step === "ready") this.save();
    });
  }

  private fail(note: string): void {
    this.filming.abort();
    this.state.update({ step: "failed", note });
  }
}
