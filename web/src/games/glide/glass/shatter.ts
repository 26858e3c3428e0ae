/**
 * The pane in pieces. The browser's compositor moves them, so they fall smoothly while the page is busy building the
 * world.
 */
import { canvasOf } from "./painting";
import { type Cell, type Corner, scatterSites, voronoi } from "./voronoi";

const seconds = 4.4;
const steps = 22;

/** Makes the pieces of a picture, broken at one of its pixels, and lets them fall within `stage`. */
export function shatter(picture: HTMLCanvasElement, blow: Corner, stage: HTMLElement): void {
  const { width, height } = picture;
  const depth = Math.max(stage.clientWidth, stage.clientHeight);
  stage.style.perspective = `${depth}px`;
  stage.style.perspectiveOrigin = `${(100 * blow[0]) / width}% ${(100 * blow[1]) / height}%`;
  for (const cell of voronoi(scatterSites(blow, width, height, Math.random), width, height)) {
    const piece = cut(picture, cell);
    const [x, y] = [cell.site[0] - blow[0], cell.site[1] - blow[1]];
    const frames = fall(Math.atan2(y, x), Math.hypot(x, y) / Math.max(width, height), depth);
    stage.append(piece);
    piece.animate(frames, { duration: 1000 * seconds, fill: "forwards" }).onfinish = () => piece.remove();
  }
}

function cut(picture: HTMLCanvasElement, { corners }: Cell): HTMLCanvasElement {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  const outline = new Path2D(`M${corners.join("L")}Z`);
  const piece = canvasOf(Math.max(...xs) - left, Math.max(...ys) - top, (pen) => {
    pen.translate(-left, -top);
    pen.clip(outline);
    pen.drawImage(picture, 0, 0);
    // Each piece has shifted a little, and catches the light in its own way.
    pen.fillStyle = `rgb(225 245 255 / ${0.2 * Math.random() ** 2})`;
    pen.fill(outline);
    for (const [lineWidth, alpha] of [
      [11, 0.14],
      [2.5, 0.9],
    ]) {
      Object.assign(pen, { lineWidth, strokeStyle: `rgb(232 252 255 / ${alpha})` }).stroke(outline);
    }
  });
  const across = (pixels: number) => `${(100 * pixels) / picture.width}%`;
  const down = (pixels: number) => `${(100 * pixels) / picture.height}%`;
  Object.assign(piece.style, {
    left: across(left),
    top: down(top),
    width: across(piece.width),
    height: down(piece.height),
  });
  return piece;
}

/** A piece lets go the later the farther it is from the blow. The view drops after it, faster, and passes it. */
function fall(bearing: number, distance: number, depth: number): Keyframe[] {
  const holds = 0.22 + 2.6 * distance + 0.2 * Math.random();
  const axis = `${Math.random() - 0.5},${Math.random() - 0.5},${0.3 * (Math.random() - 0.5)}`;
  const spin = (1.2 + 1.6 * Math.random()) / (1 + 3 * distance);
  const drift = depth * (0.02 + 0.05 * Math.random());
  return Array.from({ length: steps + 1 }, (_, step) => {
    const time = (seconds * step) / steps;
    const loose = Math.max(0, time - holds);
    const near = Math.min(0.8, 0.15 * Math.max(0, time - 0.7) ** 2.4 - 0.42 * loose ** 1.3);
    const [x, y] = [Math.cos(bearing) * drift * loose, Math.sin(bearing) * drift * loose];
    return {
      transform: `translate3d(${x}px,${y}px,${near * depth}px) rotate3d(${axis},${spin * loose}rad)`,
      opacity: Math.max(0, Math.min(1 - 0.12 * loose, 4 * (0.8 - near), 2 * (seconds - time))),
    };
  });
}
