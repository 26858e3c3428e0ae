/** The pictures of the entrance: the clouded pane, the palm on it, and a cloud. */
import { createCanvas, Random } from "../../../sdk";

export type Pen = CanvasRenderingContext2D;

export function canvasOf(width: number, height: number, paint: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = createCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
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
  [0.5, 0.52, 0.62, "34 120 180", 0.7],
  [0.16, 0.78, 0.34, "60 195 195", 0.5],
  [0.27, 0.86, 0.16, "140 215 170", 0.3],
  [0.84, 0.26, 0.3, "60 190 200", 0.42],
  [0.74, 0.16, 0.14, "150 215 190", 0.22],
  [0.04, 0.02, 0.46, "255 184 160", 0.85],
  [0.3, 0.08, 0.22, "255 205 215", 0.3],
  [0.94, 0.96, 0.4, "200 150 240", 0.6],
  [0.68, 0.88, 0.2, "255 200 225", 0.25],
] as const;

export function paintPane(pen: Pen): void {
  const { width, height } = pen.canvas;
  const size = Math.max(width, height);
  const random = new Random(5);
  pen.fillStyle = "#1b2f6b";
  pen.fillRect(0, 0, width, height);
  for (const [x, y, radius, color, alpha] of below) blot(pen, x * width, y * height, radius * size, color, alpha);
  blot(pen, width / 2, height / 2, 0.75 * Math.min(width, height), "12 30 88", 0.75);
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

/** The pads that a hand leaves, in a square 100 wide about the middle: place, half-width, half-length and lean. */
const pads = [
  [-12.6, -22.5, 3.1, 4.6, -0.2],
  [-10.3, -11.5, 3.2, 8.2, -0.2],
  [-2.2, -28, 3.2, 4.8, -0.02],
  [-1.9, -15.3, 3.3, 9.8, -0.02],
  [8.4, -24.5, 3, 4.5, 0.15],
  [6.5, -12.9, 3.1, 8.8, 0.15],
  [18.6, -14.6, 2.6, 3.8, 0.42],
  [14.8, -6.2, 2.7, 7, 0.42],
  [-24, 3.4, 3.5, 5.6, -0.68],
  [-16.6, 12, 3.7, 8, -0.75],
  [0.8, 2, 5.6, 13.4, 1.72],
  [9.2, 14, 5.8, 12.5, 0.16],
  [-6.4, 17.5, 6.6, 9.6, -0.42],
  [2, 22, 5.4, 9, 1.5],
  [-2.5, 9.5, 10.6, 13, 0],
] as const;

export function paintPalm(pen: Pen): void {
  const { width } = pen.canvas;
  const print = canvasOf(width, width, (ink) => {
    ink.setTransform(width / 100, 0, 0, width / 100, 0.52 * width, 0.52 * width);
    ink.fillStyle = "#fff6de";
    for (const [x, y, across, along, lean] of pads) {
      ink.beginPath();
      ink.ellipse(x, y, across, along, lean, 0, 2 * Math.PI);
      ink.fill();
    }
    // The ridges of the skin.
    Object.assign(ink, {
      globalCompositeOperation: "destination-out",
      lineWidth: 0.28,
      strokeStyle: "rgb(0 0 0 / 30%)",
    });
    for (let radius = 1; radius < 50; radius += 0.95) {
      ink.beginPath();
      ink.ellipse(-1, 11, 1.15 * radius, radius, 0.3, 0, 2 * Math.PI);
      ink.stroke();
    }
  });
  blot(pen, width / 2, width / 2, width / 2, "255 150 90", 0.42);
  for (const blur of [0.13, 0.05, 0.015]) {
    Object.assign(pen, { shadowColor: "rgb(255 176 84)", shadowBlur: blur * width, globalAlpha: 0.7 });
    pen.drawImage(print, 0, 0);
  }
  pen.shadowColor = "transparent";
  blot(pen, 0.52 * width, 0.62 * width, 0.19 * width, "255 255 255", 1);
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
