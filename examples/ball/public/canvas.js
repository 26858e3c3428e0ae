import { connect } from "../client.js";

const room = new URLSearchParams(location.search).get("room");
const client = await connect({ game: "ball", room, name: "Canvas" });
document.querySelector("a").href = `../r/${client.room}`;

const down = new Set();
const axis = (plus, minus) => down.has(plus) - down.has(minus);
function press({ type, code }) {
  if (type === "keydown") down.add(code);
  else down.delete(code);
  const buttons = [down.has("Space") && "Kick", down.has("ShiftLeft") && "Sprint"].filter(Boolean);
  client.setControls({ right: axis("KeyD", "KeyA"), forward: axis("KeyW", "KeyS"), buttons });
}
addEventListener("keydown", press);
addEventListener("keyup", press);

const pen = document.querySelector("canvas").getContext("2d");
pen.setTransform(20, 0, 0, 20, 420, 220); // metres, from the middle
pen.font = "bold 1px sans-serif";
pen.textAlign = "center";

function disc({ x, z }, radius, color) {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, z, radius, 0, 2 * Math.PI);
  pen.fill();
}

function draw() {
  for (const { role, min, max } of client.match.scenery) {
    pen.fillStyle = role === "floor" ? "#3f8a4a" : "#101a33";
    pen.fillRect(min[0], min[2], max[0] - min[0], max[2] - min[2]);
  }
  const { poses, you } = client.frame();
  for (const { kind, slot, fields } of poses) {
    if (kind === "Thing") disc(fields, 0.5 + fields.y / 10, "white");
    if (kind === "Player" && slot === you) disc(fields, 0.7, "gold");
    if (kind === "Player") disc(fields, 0.5, client.members.find(({ player }) => player === slot)?.color);
    if (kind === "Status") {
      pen.fillStyle = "white";
      pen.fillText(`${fields.team0} : ${fields.team1}`, 0, -8.5);
    }
  }
  requestAnimationFrame(draw);
}
draw();
