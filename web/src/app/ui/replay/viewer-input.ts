/** Works a replay by keys, gamepad, mouse and touch. Meanwhile the game gets none of them. */
import { padControl } from "../../../sdk/input/keymap";
import type { Page } from "../page";
import type { FreeCamera } from "./free-camera";
import type { Remote } from "./remote";

export interface ViewerTargets {
  remote: Remote;
  camera: FreeCamera;
  /** Lies over the picture. */
  glass: HTMLElement;
  close(): void;
}

const skipSeconds = 5;
const stepSeconds = 0.1;
const radiansPerPixel = 0.005;
/** Radians a second, at a stick's full travel. */
const stickTurn = 2.2;
/** A thumb that comes down on this share of the width, from the left, is a stick with this much travel. */
const [stickSide, stickPx] = [0.4, 50];
const secondsPerWheelPixel = 0.002;

const flyingKeys: Readonly<Record<string, readonly ["right" | "forward" | "up", number]>> = {
  KeyW: ["forward", 1],
  KeyS: ["forward", -1],
  KeyA: ["right", -1],
  KeyD: ["right", 1],
  KeyE: ["up", 1],
  KeyQ: ["up", -1],
};

/** Returns the function to call in each frame. */
export function readViewerInput(page: Page, targets: ViewerTargets, signal: AbortSignal): (dt: number) => void {
  readKeys(page, targets, signal);
  readPointers(page, targets, signal);
  return readPad(page, targets, signal);
}

function readKeys({ focus }: Page, { remote, camera, close }: ViewerTargets, signal: AbortSignal): void {
  const commands: Readonly<Record<string, () => void>> = {
    Escape: close,
    Space: () => remote.togglePause(),
    ArrowLeft: () => remote.skip(-skipSeconds),
    ArrowRight: () => remote.skip(skipSeconds),
    Comma: () => remote.skip(-stepSeconds),
    Period: () => remote.skip(stepSeconds),
    Home: () => remote.seek(remote.recording.from),
    End: () => remote.seek(remote.recording.to),
    ArrowUp: () => remote.nextPlayer(-1),
    ArrowDown: () => remote.nextPlayer(1),
    KeyC: () => remote.nextCamera(),
    KeyF: () => remote.nextSpeed(),
    KeyM: () => remote.nextMoment(),
  };
  const down = (event: KeyboardEvent) => {
    const { code } = event;
    const pressesButton = code === "Space" && event.target instanceof HTMLButtonElement;
    const { mode, emotes } = focus.state.value;
    if (mode !== "play" || emotes || event.ctrlKey || event.altKey || event.metaKey || pressesButton) return;
    const [flying, command] = [flyingKeys[code], commands[code]];
    if (flying) {
      remote.freeCamera();
      camera.push[flying[0]] = flying[1];
    }
    if (!event.repeat || /Left|Right|Comma|Period/.test(code)) command?.();
    if (flying || command) event.preventDefault();
  };
  const up = ({ code }: KeyboardEvent) => {
    const flying = flyingKeys[code];
    if (flying && camera.push[flying[0]] === flying[1]) camera.push[flying[0]] = 0;
  };
  focus.surface.addEventListener("keydown", down, { signal });
  focus.surface.addEventListener("keyup", up, { signal });
  window.addEventListener("blur", () => Object.assign(camera.push, { right: 0, forward: 0, up: 0 }), { signal });
}

function readPointers({ options }: Page, { remote, camera, glass }: ViewerTargets, signal: AbortSignal): void {
  /** Where each pointer came down if it is a stick, and otherwise where it last was. */
  const pointers = new Map<number, { x: number; y: number; stick: boolean; dragged: boolean }>();
  const down = ({ pointerId, pointerType, clientX: x, clientY: y }: PointerEvent) => {
    const { left, width } = glass.getBoundingClientRect();
    pointers.set(pointerId, { x, y, stick: pointerType !== "mouse" && x - left < width * stickSide, dragged: false });
    glass.setPointerCapture(pointerId);
  };
  const move = ({ pointerId, clientX, clientY }: PointerEvent) => {
    const pointer = pointers.get(pointerId);
    if (!pointer) return;
    const [dx, dy] = [clientX - pointer.x, clientY - pointer.y];
    // A tap that slips a little must not take the camera from the player whom it follows.
    pointer.dragged ||= Math.hypot(dx, dy) > 8;
    if (!pointer.dragged) return;
    remote.freeCamera();
    if (pointer.stick) {
      const travel = Math.max(stickPx, Math.hypot(dx, dy));
      Object.assign(camera.push, { right: dx / travel, forward: -dy / travel });
    } else {
      camera.turn(-dx * radiansPerPixel, (options.value.invertLook ? dy : -dy) * radiansPerPixel);
      Object.assign(pointer, { x: clientX, y: clientY });
    }
  };
  const lift = ({ pointerId }: PointerEvent) => {
    if (pointers.get(pointerId)?.stick) camera.push.right = camera.push.forward = 0;
    pointers.delete(pointerId);
  };
  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    camera.move(0, -Math.sign(event.deltaY), 0, Math.abs(event.deltaY) * secondsPerWheelPixel);
  };
  glass.addEventListener("pointerdown", down, { signal });
  glass.addEventListener("pointermove", move, { signal });
  glass.addEventListener("lostpointercapture", lift, { signal });
  glass.addEventListener("wheel", wheel, { signal, passive: false });
}

/** The D-pad and A work the buttons on the screen, as on any card. */
function readPad(page: Page, { remote, camera, close }: ViewerTargets, signal: AbortSignal): (dt: number) => void {
  const { router, intent, options } = page;
  const commands: Readonly<Record<string, () => void>> = {
    [padControl("B")]: close,
    [padControl("X")]: () => remote.togglePause(),
    [padControl("Y")]: () => remote.nextCamera(),
    [padControl("LB")]: () => remote.nextPlayer(-1),
    [padControl("RB")]: () => remote.nextPlayer(1),
    [padControl("LT")]: () => remote.skip(-skipSeconds),
    [padControl("RT")]: () => remote.skip(skipSeconds),
  };
  const spin = { left: 0, up: 0 };
  intent.releaseAll();
  router.diversion = {
    press(control) {
      commands[control]?.();
      return control in commands;
    },
    steer(move, look) {
      if (move.length + look.length > 0) remote.freeCamera();
      camera.push.right = move.x;
      camera.push.forward = -move.y;
      spin.left = -look.x * stickTurn;
      spin.up = (options.value.invertLook ? look.y : -look.y) * stickTurn;
    },
  };
  signal.addEventListener("abort", () => {
    router.diversion = undefined;
  });
  return (dt) => {
    camera.turn(spin.left * dt, spin.up * dt);
    camera.advance(dt);
  };
}
