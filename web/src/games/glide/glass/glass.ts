/** Glide's entrance: a pane with no words, which breaks where it is pressed. It needs neither the core nor WebGL. */

import { type Arrival, type EntranceContext, type EntranceModule, element, Saved } from "../../../sdk";
import { playCrash } from "./crash";
import css from "./glass.css";
import { canvasOf, paintCloud, paintPalm, paintPane } from "./painting";
import { shatter } from "./shatter";

const fallSeconds = 12;
const maxPixels = 1920 * 1080;
/** The palm's picture, as a share of the pane's shorter side. */
const palmShare = 0.62;
const clouds = 9;

/** Keys that move the focus, or belong to the browser, break nothing. */
function isPress({ key, repeat, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return (key.length === 1 || key === "Enter" || key.startsWith("Arrow")) && !(repeat || ctrlKey || altKey || metaKey);
}

function button(parent: HTMLElement, className: string, label: string, testid: string): HTMLButtonElement {
  const made = Object.assign(document.createElement("button"), { type: "button", className });
  made.setAttribute("aria-label", label);
  made.dataset.testid = testid;
  return parent.appendChild(made);
}

class Glass implements Arrival {
  private readonly sky: HTMLElement;
  private readonly pane: HTMLButtonElement;
  private readonly resizing = new ResizeObserver(() => this.paint());
  private readonly visits = new Saved(() => localStorage, "volley.glide", 1);
  private pictures: [pane: HTMLCanvasElement, palm: HTMLCanvasElement] | undefined;
  private flightAt = Number.POSITIVE_INFINITY;
  private revealed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly context: EntranceContext) {
    this.sky = element(context.layer, "glass-sky");
    this.pane = button(context.layer, "glass-pane", "Break the glass and fly", "play");
    // A click that no pointer made, as from a gamepad, lands on the palm.
    this.pane.onclick = (event) => this.press(event.detail > 0 ? event : undefined);
    this.pane.onkeydown = (event) => {
      if (!isPress(event)) return;
      event.preventDefault();
      this.press();
    };
    this.resizing.observe(this.pane);
    context.offer(this.pane);
    context.signal.addEventListener("abort", () => {
      this.resizing.disconnect();
      clearTimeout(this.timer);
    });
  }

  secondsLeft(): number {
    return Math.max(0, Math.min(fallSeconds, (this.flightAt - performance.now()) / 1000));
  }

  reveal(): void {
    if (this.revealed) return;
    this.revealed = true;
    this.sky.animate({ opacity: [1, 0] }, { duration: 1400, fill: "forwards" }).onfinish = () => this.sky.remove();
    this.flyIn(this.secondsLeft());
  }

  private paint(): [pane: HTMLCanvasElement, palm: HTMLCanvasElement] {
    const { clientWidth, clientHeight } = this.pane;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(maxPixels / (clientWidth * clientHeight)));
    const side = palmShare * ratio * Math.min(clientWidth, clientHeight);
    const frost = canvasOf(clientWidth * ratio, clientHeight * ratio, paintPane);
    const palm = canvasOf(side, side, paintPalm);
    frost.className = "glass-frost";
    palm.className = "glass-palm";
    palm.style.width = `${side / ratio}px`;
    this.pictures = [frost, palm];
    this.pane.replaceChildren(...this.pictures);
    return this.pictures;
  }

  private press(pointer?: MouseEvent): void {
    const { context, pane } = this;
    const returning = this.visits.read().flown === true;
    this.flyIn(context.reducedMotion ? 0 : fallSeconds);
    context.pressed();
    if (!context.reducedMotion) this.breakAt(pointer);
    this.resizing.disconnect();
    pane.remove();
    playCrash(context.volume);
    if (returning && !context.reducedMotion) this.offerSkip();
  }

  private offerSkip(): void {
    const { layer, signal } = this.context;
    const skip = button(layer, "glass-skip", "Skip the fall", "skip");
    skip.onclick = () => {
      skip.remove();
      this.flyIn(0);
    };
    // The game takes the focus as soon as it has a room.
    window.addEventListener("keydown", (event) => isPress(event) && skip.click(), { signal, capture: true });
  }

  private breakAt(pointer: MouseEvent | undefined): void {
    const [picture, palm] = this.pictures ?? this.paint();
    const { width, height } = picture;
    const box = this.pane.getBoundingClientRect();
    const x = pointer ? (pointer.clientX - box.x) / box.width : 0.5;
    const y = pointer ? (pointer.clientY - box.y) / box.height : 0.5;
    picture.getContext("2d")?.drawImage(palm, (width - palm.width) / 2, (height - palm.height) / 2);
    shatter(picture, [x * width, y * height], element(this.context.layer, "glass-pieces"));
    for (let n = 0; n < clouds; n++) {
      const cloud = this.sky.appendChild(canvasOf(192, 192, paintCloud));
      cloud.style.setProperty("--turn", `${n * 2.4}rad`);
      cloud.style.setProperty("--start", String(n / clouds));
    }
  }

  /** The entrance is over once the time is up and the world is in view. Until then the clouds go on rushing by. */
  private flyIn(seconds: number): void {
    this.flightAt = performance.now() + 1000 * seconds;
    clearTimeout(this.timer);
    if (!this.revealed) return;
    this.timer = setTimeout(() => {
      this.visits.write({ flown: true });
      this.context.finished();
    }, 1000 * seconds);
  }
}

const glass: EntranceModule = { css, open: (context) => new Glass(context) };

export default glass;
