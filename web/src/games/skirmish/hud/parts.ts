/** Small pieces that several of the HUD's plates use. */
import { h, render } from "preact";
import { Causes } from "../../../generated/skirmish";
import { createCanvas, element, onChange, type Readout } from "../../../sdk";
import { paintPortrait, white } from "../../../sdk/render";
import { Icon, type IconName } from "../../../sdk/ui";
import { assemble } from "../guns/arsenal";
import { frag, knife, sentryHead, shell } from "../guns/gear";
import { guns } from "../guns/guns";

export function icon(parent: HTMLElement, name?: IconName): Readout<IconName> {
  const holder = element(parent, "sk-icon");
  const show = onChange((shown: IconName) => render(h(Icon, { name: shown }), holder));
  if (name) show(name);
  return show;
}

const others = {
  knife: { title: "Knife", shape: knife },
  frag: { title: "Frag", shape: frag },
  mortar: { title: "Mortar", shape: shell },
  sentry: { title: "Sentry", shape: sentryHead },
} as const;

const [width, height] = [200, 64];

/** The name and the outline of everything that can kill, in the order of the core's causes. */
export class Emblems {
  private readonly all = Causes.map((name, n) => {
    const gun = guns[n];
    const { title, shape } = gun
      ? { title: gun.title, shape: () => assemble(gun, 0) }
      : others[name as keyof typeof others];
    const picture = createCanvas(width, height);
    paintPortrait(picture, shape(), {
      yaw: -Math.PI / 2,
      pitch: 0,
      dye: white,
      span: gun && !gun.model.handgun ? 0.8 : 0.45,
    });
    return { title, picture };
  });

  title(cause: number): string {
    return this.all[cause]?.title ?? "";
  }

  /** Adds a picture that shows one cause at a time. */
  add(parent: HTMLElement): Readout<number> {
    const canvas = parent.appendChild(createCanvas(width, height));
    canvas.className = "sk-emblem";
    const pen = canvas.getContext("2d");
    return onChange((cause) => {
      const picture = this.all[cause]?.picture;
      pen?.clearRect(0, 0, width, height);
      if (picture) pen?.drawImage(picture, 0, 0);
    });
  }
}
