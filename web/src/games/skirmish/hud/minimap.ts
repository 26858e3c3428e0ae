/** The map from above, turned so that the way the player looks is up. */
import { Vector3 } from "three";
import { Blip, Cloud, Constant, Player, Sentry, Status, Strike } from "../../../generated/skirmish";
import { createCanvas, flag, onChange, type Piece, type Records } from "../../../sdk";
import { fullTurn, readPoint, type SignalColors } from "../../../sdk/render";
import type { Reading } from "../reading";
import type { World } from "../world";

const pixels = 256;
/** The metres from the middle to the rim. */
const reach = 27;
const chartScale = 8;
const redrawSeconds = 1 / 30;
const marked: readonly number[] = [Player.kind, Blip.kind, Sentry.kind, Strike.kind, Cloud.kind];

export class Minimap {
  private readonly pen: CanvasRenderingContext2D | null;
  private readonly chart: HTMLCanvasElement;
  private readonly swept: (on: boolean) => void;
  private readonly at = new Vector3();
  private readonly inks = { friend: "", foe: "", warn: "", bad: "" };
  private readonly recolor = onChange((signalColors: SignalColors) => {
    for (const name of ["friend", "foe", "warn", "bad"] as const) this.inks[name] = signalColors[name].getStyle();
  });
  private due = 0;

  constructor(
    frame: HTMLElement,
    private readonly reading: Reading,
    private readonly world: World,
  ) {
    const canvas = createCanvas(pixels, pixels);
    this.pen = frame.appendChild(canvas).getContext("2d");
    this.chart = drawChart(world);
    this.swept = flag(frame, "sk-swept");
  }

  update(poses: Records, dt: number): void {
    const { pen, reading } = this;
    const { camera, site, seconds } = this.world;
    this.due -= dt;
    if (!pen || this.due > 0 || !reading.playing) return;
    this.due = Math.max(0, this.due + redrawSeconds);
    this.recolor(reading.signalColors);
    this.swept(reading.status(Status.swept) > 0);
    pen.resetTransform();
    pen.clearRect(0, 0, pixels, pixels);
    pen.translate(pixels / 2, pixels / 2);
    pen.scale(pixels / 2 / reach, pixels / 2 / reach);
    pen.save();
    pen.rotate(camera.rotation.y);
    pen.drawImage(
      this.chart,
      -site.halfX - camera.position.x,
      -site.halfZ - camera.position.z,
      2 * site.halfX,
      2 * site.halfZ,
    );
    pen.lineWidth = 0.45;
    pen.strokeStyle = "#fff";
    for (let i = 0; i < poses.count; i++) if (i !== reading.body) this.mark(pen, poses, i);
    pen.restore();
    wedge(pen, -Math.PI / 2 - 0.8, 1.6, "#ffffff1c");
    if (reading.status(Status.radarSeconds) > 0)
      wedge(pen, (seconds / Constant.SweepSeconds) * fullTurn, 0.7, "#5ee6a070");
    pen.fillStyle = "#ffd23f";
    arrow(pen, 2.4);
  }

  /** Friends are arrows and enemies diamonds, whatever their colours. */
  private mark(pen: CanvasRenderingContext2D, poses: Records, record: number): void {
    const { reading, inks } = this;
    const kind = poses.kind(record);
    if (!marked.includes(kind)) return;
    const onDelta = reading.status(Status.team) === 2;
    const ours = onDelta ? inks.foe : inks.friend;
    const theirs = onDelta ? inks.friend : inks.foe;
    const at = readPoint(poses, record, this.at).sub(this.world.camera.position).setY(0);
    if (kind !== Strike.kind && kind !== Cloud.kind) at.clampLength(0, reach - 2);
    pen.save();
    pen.translate(at.x, at.z);
    if (kind === Player.kind && this.isLiveFriend(poses, record)) {
      pen.fillStyle = ours;
      pen.rotate(-poses.get(record, Player.yaw));
      arrow(pen, 2);
      pen.stroke();
    } else if (kind === Blip.kind) {
      pen.globalAlpha = 0.4 + 0.6 * poses.get(record, Blip.fresh);
      pen.rotate(Math.PI / 4 - this.world.camera.rotation.y);
      square(pen, theirs);
    } else if (kind === Sentry.kind) {
      square(pen, reading.isFriend(poses.get(record, Sentry.player), poses.get(record, Sentry.team)) ? ours : theirs);
    } else if (kind === Strike.kind) circle(pen, Constant.StrikeRadius, inks.bad);
    else if (kind === Cloud.kind) circle(pen, poses.get(record, Cloud.radius), "#fff");
    pen.restore();
  }

  private isLiveFriend(poses: Records, record: number): boolean {
    const down = poses.get(record, Player.stance) === Constant.StanceDown;
    return !down && this.reading.isFriend(poses.slot(record), poses.get(record, Player.team));
  }
}

function arrow(pen: CanvasRenderingContext2D, size: number): void {
  pen.beginPath();
  pen.moveTo(0, -size);
  pen.lineTo(size * 0.75, size * 0.8);
  pen.lineTo(0, size * 0.35);
  pen.lineTo(-size * 0.75, size * 0.8);
  pen.closePath();
  pen.fill();
}

function square(pen: CanvasRenderingContext2D, ink: string): void {
  pen.fillStyle = ink;
  pen.fillRect(-1.2, -1.2, 2.4, 2.4);
  pen.strokeRect(-1.2, -1.2, 2.4, 2.4);
}

function circle(pen: CanvasRenderingContext2D, radius: number, ink: string): void {
  pen.globalAlpha = 0.4;
  wedge(pen, 0, fullTurn, ink, radius);
}

function wedge(pen: CanvasRenderingContext2D, from: number, angle: number, ink: string, radius = reach): void {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.moveTo(0, 0);
  pen.arc(0, 0, radius, from, from + angle);
  pen.fill();
}

/** What stands on the floor or can be walked on, the taller the lighter. */
function drawChart({ site, theme }: World): HTMLCanvasElement {
  const chart = createCanvas(2 * site.halfX * chartScale, 2 * site.halfZ * chartScale);
  const pen = chart.getContext("2d");
  if (!pen) return chart;
  pen.fillStyle = theme.chart;
  pen.fillRect(0, 0, chart.width, chart.height);
  pen.setTransform(chartScale, 0, 0, chartScale, chart.width / 2, chart.height / 2);
  const shown = ({ solid, min, role }: Piece) => solid && (min[1] < 2 || role === "deck");
  const layer = ({ role, max }: Piece) => (role === "deck" ? 0 : max[1]);
  for (const piece of site.standing.filter(shown).sort((a, b) => layer(a) - layer(b))) {
    const { min, max, role } = piece;
    const walked = ["deck", "stair", "ramp", "dock", "terrace"].includes(role);
    pen.fillStyle = walked ? "#66728f" : max[1] < 2 ? "#8c97b0" : "#c6cee0";
    pen.fillRect(min[0] - 0.08, min[2] - 0.08, max[0] - min[0] + 0.16, max[2] - min[2] + 0.16);
  }
  return chart;
}
