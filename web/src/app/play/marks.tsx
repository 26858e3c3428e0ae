/** Pings and emotes where they are in the world, seen through the camera of a view's first pass. */
import { render } from "preact";
import { Vector3 } from "three";
import { bodyKind } from "../../generated/bridge";
import type { Mixer } from "../../sdk/audio/mixer";
import type { Sound } from "../../sdk/audio/synth";
import type { Frame, Member, Piece, Point } from "../../sdk/frame";
import type { GameView } from "../../sdk/game";
import type { Hud } from "../../sdk/hud/hud";
import { PicturePlace } from "../../sdk/render/picture-place";
import { Pointing } from "../../sdk/render/pointing";
import type { Stage } from "../../sdk/render/stage";
import { addStyles } from "../../sdk/styles";
import { Icon, type IconName } from "../../sdk/ui/icons";
import css from "./marks.css";

const [pingSeconds, emoteSeconds] = [5, 3];
/** A ping at the sky lies this far away, in metres. */
const pingRange = 150;
/** In metres over a body's feet. */
const headHeight = 1.7;
/** In a crowd the oldest give way. */
const maxMarks = 12;

const chime: Sound = {
  kind: "effect",
  layers: [
    { wave: "sine", hertz: 880, gain: 0.2, length: 0.15 },
    { wave: "sine", hertz: 1320, gain: 0.2, length: 0.45, delay: 0.09 },
  ],
};

/** The HUDs whose mounts have the marks' styles. */
const styled = new WeakSet<Hud>();

interface Mark {
  member: Member;
  element: HTMLElement;
  secondsLeft: number;
  /** Where a ping is. An emote follows its member's body. */
  at?: Vector3;
}

export interface MarksParts {
  view: GameView;
  hud: Hud;
  stage: Stage;
  mixer: Mixer;
  scenery: readonly Piece[];
  /** The game has a crosshair, and walls that hide people. */
  firstPerson: boolean;
}

export class Marks {
  private readonly marks: Mark[] = [];
  private readonly pointing: Pointing;
  private readonly place = new PicturePlace();
  private readonly eye = new Vector3();
  private readonly point = new Vector3();

  constructor(private readonly parts: MarksParts) {
    this.pointing = new Pointing(parts.firstPerson ? parts.scenery : []);
    if (!styled.has(parts.hud)) addStyles(parts.hud.root.getRootNode() as ShadowRoot, css);
    styled.add(parts.hud);
  }

  /** The spot under the crosshair, or in a game without one the player's own. */
  pointedAt(own: Point = [0, 0, 0]): Point {
    const { eye, point } = this;
    const camera = this.parts.view.passes[0]?.camera;
    if (!camera || !this.parts.firstPerson) return own;
    camera.getWorldDirection(point).multiplyScalar(pingRange).add(camera.getWorldPosition(eye));
    return this.pointing.firstHit(eye, point).toArray();
  }

  ping(member: Member, at: Point): void {
    this.add({ member, secondsLeft: pingSeconds, at: new Vector3(...at) }, member.name, "pin");
    this.parts.mixer.play(chime);
  }

  emote(member: Member, words: string, icon: IconName): void {
    if (!member.you || !this.parts.firstPerson) this.add({ member, secondsLeft: emoteSeconds }, words, icon);
  }

  draw(frame: Frame, dt: number): void {
    for (let n = this.marks.length - 1; n >= 0; n--) {
      const mark = this.marks[n] as Mark;
      mark.secondsLeft -= dt;
      if (mark.secondsLeft > 0)
        this.move(mark.element, mark.at ?? this.headOf(mark.member, frame), mark.at !== undefined);
      else this.remove(n);
    }
  }

  /** A member has one ping and one emote at a time. */
  private add(mark: Omit<Mark, "element">, words: string, icon: IconName): void {
    const former = this.marks.findIndex(({ member, at }) => member.id === mark.member.id && !at === !mark.at);
    if (former >= 0 || this.marks.length === maxMarks) this.remove(Math.max(0, former));
    const element = this.parts.hud.picture.appendChild(document.createElement("div"));
    element.className = `mark hud-absent ${mark.at ? "mark-ping" : "mark-emote"}`;
    element.style.setProperty("--player", mark.member.color);
    render(
      <span>
        <Icon name={icon} />
        <bdi>{words}</bdi>
      </span>,
      element,
    );
    this.marks.push({ ...mark, element });
  }

  private remove(index: number): void {
    this.marks.splice(index, 1)[0]?.element.remove();
  }

  /** The host also sends bodies that are only heard, so a head counts only in plain view. */
  private headOf({ player }: Member, { poses }: Frame): Vector3 | undefined {
    const { eye, point } = this;
    const [pass] = this.parts.view.passes;
    for (let i = 0; pass && i < poses.count; i++) {
      if (poses.kind(i) !== bodyKind || poses.slot(i) !== player) continue;
      point.set(poses.get(i, 0), poses.get(i, 1) + headHeight, poses.get(i, 2));
      const clear = this.pointing.firstHit(pass.camera.getWorldPosition(eye), point).equals(point);
      return clear && pass.sees?.(point) !== false ? point : undefined;
    }
    return undefined;
  }

  private move(element: HTMLElement, to: Vector3 | undefined, waitsAtEdge: boolean): void {
    const { view, stage } = this.parts;
    const camera = view.passes[0]?.camera;
    const place = to && camera && this.place.find(camera, to);
    element.classList.toggle("hud-absent", !place || !(place.inView || waitsAtEdge));
    if (!place) return;
    const [right, down] = [(place.x * stage.width) / 2, (-place.y * stage.height) / 2];
    element.classList.toggle("mark-beyond", !place.inView);
    element.style.translate = `${right}px ${down}px`;
    if (!place.inView) element.style.setProperty("--bearing", `${Math.atan2(down, right)}rad`);
  }
}
