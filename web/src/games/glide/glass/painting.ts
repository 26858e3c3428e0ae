/** The pictures of the entrance: the clouded pane, the palm on it, and a cloud. */
import { Random } from "../../../render/random";

export type Pen = CanvasRenderingContext2D;

export function canvasOf(width: number, height: number, paint: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  const pen = canvas.getContext("2d");
  if (pen) paint(pen);
  return canvas;
}

/** A spot of colour, given as "r g b", that fades to nothing. */
export function blot(pen: Pen, x: number, y: number, radius: number, color: string, alpha: number): void {
  const fade = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (let stop = 0; stop <= 1; stop += 0.125)
    fade.addColorStop(stop, `rgb(${color} / ${alpha * (1 - stop * stop) ** 3})`);
  pen.fillStyle = fade;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Sea, islands and evening cloud, as they show through frost. Places are shares of the pane. */
const below = [
  [0.5, 0.52, 0.62, "38 150 190", 0.75],
  [0.2, 0.72, 0.26, "60 205 190", 0.55],
  [0.18, 0.74, 0.13, "130 200 120", 0.5],
  [0.8, 0.3, 0.22, "60 205 190", 0.45],
  [0.82, 0.28, 0.1, "140 200 130", 0.45],
  [0.06, 0.04, 0.46, "255 178 150", 0.75],
  [0.3, 0.12, 0.2, "255 205 215", 0.3],
  [0.92, 0.94, 0.38, "190 140 235", 0.55],
  [0.68, 0.84, 0.16, "255 200 225", 0.25],
] as const;

export function paintPane(pen: Pen): void {
  const { width, height } = pen.canvas;
  const size = Math.max(width, height);
  const random = new Random(5);
  pen.fillStyle = "#1b2f6b";
  pen.fillRect(0, 0, width, height);
  for (const [x, y, radius, color, alpha] of below) blot(pen, x * width, y * height, radius * size, color, alpha);
  blot(pen, width / 2, height / 2, 0.5 * Math.min(width, height), "14 40 96", 0.55);
  paintSheen(pen);
  paintFrost(pen, random);
  for (let n = 0; n < 150; n++) {
    paintDrop(
      pen,
      random.between(0, width),
      random.between(0, height),
      size * (0.001 + 0.004 * random.between(0, 1) ** 4),
    );
  }
  const inset = 0.022 * Math.min(width, height);
  pen.lineWidth = 2 * inset;
  pen.strokeStyle = "rgb(220 245 255 / 9%)";
  pen.strokeRect(0, 0, width, height);
  pen.lineWidth = 1.5;
  pen.strokeStyle = "rgb(235 250 255 / 32%)";
  pen.strokeRect(inset, inset, width - 2 * inset, height - 2 * inset);
}

function paintSheen(pen: Pen): void {
  const { width, height } = pen.canvas;
  const sheen = pen.createLinearGradient(0, 0, width, 0.55 * width);
  const bands = [
    0.1, 0, 0.24, 0.11, 0.245, 0.02, 0.27, 0.02, 0.275, 0.08, 0.3, 0.07, 0.305, 0, 0.7, 0, 0.82, 0.07, 0.825, 0,
  ];
  for (let n = 0; n < bands.length; n += 2) sheen.addColorStop(bands[n] ?? 0, `rgb(255 255 255 / ${bands[n + 1]})`);
  pen.fillStyle = sheen;
  pen.fillRect(0, 0, width, height);
}

/** A fine grain all over, and ferns of ice that grow in from the frame. */
function paintFrost(pen: Pen, random: Random): void {
  const { width, height } = pen.canvas;
  const grain = canvasOf(192, 192, (tile) => {
    const image = tile.createImageData(192, 192);
    image.data.fill(255);
    for (let i = 3; i < image.data.length; i += 4) image.data[i] = 10 + 34 * random.between(0, 1) ** 3;
    tile.putImageData(image, 0, 0);
  });
  pen.fillStyle = pen.createPattern(grain, "repeat") ?? "transparent";
  pen.fillRect(0, 0, width, height);

  const fern = (x: number, y: number, heading: number, length: number, depth: number) => {
    const curl = random.around(0.09);
    for (let n = 0, steps = 3 + 3 * depth; n < steps; n++, heading += curl) {
      pen.moveTo(x, y);
      x += (Math.cos(heading) * length) / steps;
      y += (Math.sin(heading) * length) / steps;
      pen.lineTo(x, y);
      if (depth === 0) continue;
      for (const side of [-1, 1]) fern(x, y, heading + 0.8 * side, 0.34 * length * (1 - n / steps), depth - 1);
    }
  };
  pen.lineWidth = 1;
  for (let n = 0; n < 56; n++) {
    const angle = random.around(Math.PI);
    const out = 0.5 / Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)));
    const [x, y] = [width * (0.5 + out * Math.cos(angle)), height * (0.5 + out * Math.sin(angle))];
    pen.strokeStyle = `rgb(235 248 255 / ${random.between(0.06, 0.17)})`;
    pen.beginPath();
    fern(x, y, angle + Math.PI + random.around(0.7), Math.min(width, height) * out ** 2 * random.between(0.25, 0.7), 2);
    pen.stroke();
  }
}

function paintDrop(pen: Pen, x: number, y: number, radius: number): void {
  blot(pen, x, y, 1.7 * radius, "10 30 80", 0.3);
  blot(pen, x + 0.3 * radius, y + 0.4 * radius, radius, "225 245 255", 0.45);
  blot(pen, x - 0.35 * radius, y - 0.4 * radius, 0.45 * radius, "255 255 255", 0.8);
}

/** Each finger's root and tip, and its width, in a square 100 wide about the middle. */
const fingers = [
  [-9, -3.5, -14.5, -26.5, 6],
  [-1.8, -5.5, -2.2, -32, 6.2],
  [5.4, -4, 9.6, -28, 5.8],
  [11.6, 0, 20, -17.5, 5],
] as const;

const heel =
  "M-12.5 1C-8-4 8-4.5 14 3.5C16.5 10 14.5 21 10 26.5C7 29.5 3 28.5 0.5 26.5C-3 29.5-9 28-12 22C-14.5 16-13 8-12.5 1Z";

export function paintPalm(pen: Pen): void {
  const { width } = pen.canvas;
  const print = canvasOf(width, width, (ink) => {
    ink.setTransform(width / 100, 0, 0, width / 100, width / 2 + width / 50, width / 2 + width / 50);
    Object.assign(ink, { fillStyle: "#fff3d6", strokeStyle: "#fff3d6", lineCap: "round" });
    ink.fill(new Path2D(heel));
    for (const [x, y, tipX, tipY, thickness] of [...fingers, [-16, 15.5, -27, 2.5, 6.6] as const]) {
      const joints = x < -15 ? [0.08, 0.4, 0.74, 1] : [0.13, 0.26, 0.5, 0.6, 0.85, 1];
      for (let n = 0; n < joints.length; n += 2) {
        const [from = 0, to = 0] = joints.slice(n);
        ink.lineWidth = thickness * (1 - 0.1 * from);
        ink.stroke(
          new Path2D(
            `M${x + from * (tipX - x)} ${y + from * (tipY - y)}L${x + to * (tipX - x)} ${y + to * (tipY - y)}`,
          ),
        );
      }
    }
    ink.globalCompositeOperation = "destination-out";
    blot(ink, 0.5, 11.5, 11, "0 0 0", 0.8);
    Object.assign(ink, { lineWidth: 0.55, strokeStyle: "rgb(0 0 0 / 60%)" });
    ink.stroke(new Path2D("M-13 7C-4 8 1 16 0.5 27M15 8C7 8-1 6-5-1.5M-12 6C-4 6 4 10 10 15"));
  });
  blot(pen, width / 2, width / 2, width / 2, "255 200 130", 0.4);
  for (const blur of [0.1, 0.03]) {
    Object.assign(pen, { shadowColor: "rgb(255 190 100 / 90%)", shadowBlur: blur * width, globalAlpha: 0.8 });
    pen.drawImage(print, 0, 0);
  }
}

export function paintCloud(pen: Pen): void {
  const { width } = pen.canvas;
  for (let n = 0; n < 26; n++) {
    const [angle, out] = [n * 2.4, 0.27 * width * Math.random()];
    const [x, y] = [width / 2 + out * Math.cos(angle), width / 2 + 0.7 * out * Math.sin(angle)];
    blot(pen, x + 4, y + 5, 0.2 * width, "214 178 222", 0.5);
    blot(pen, x, y, 0.16 * width, "255 238 226", 0.7);
  }
}
