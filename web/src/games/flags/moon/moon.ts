/** The crater, built from the pieces that the core collides with. */
import { Box3, Color, Group, Matrix4, Vector3 } from "three";
import { Constant, View } from "../../../generated/flags";
import type { Controls, Frame, Piece, Update, ViewContext } from "../../../sdk";
import { Batch, boundsOf, footOf, Glow, MeshBuilder, type Tier } from "../../../sdk/render";
import { furniture } from "../city/furniture";
import { signals } from "../city/signals";
import type { Reading } from "../reading";
import type { Scenery, Theme, World } from "../world";
import { addHelmet } from "./buggy";
import { ChaseCamera } from "./chase";
import { addDashboard } from "./dashboard";
import { Doors } from "./doors";
import { Fleet } from "./fleet";
import { Ground } from "./ground";
import { habitat } from "./habitat";
import { landmarks } from "./landmarks";
import type { Look } from "./looks";
import { Motors } from "./motors";
import { colors, weather } from "./palette";
import { Pebbles } from "./pebbles";
import { heavens } from "./skybox";

const looks: Readonly<Record<string, Look>> = { ...furniture, ...signals, ...habitat, ...landmarks };
/** The shadow map covers the arena. Beyond it, shadows are baked into the ground. */
const arena = new Box3(new Vector3(-95, -32, -145), new Vector3(85, 32, 145));
/** The bases lie farther than this from the rille, in metres. */
const baseLine = 78;
const unmoved = new Matrix4();
const amber = new Color(colors.amber);

function ownerOf(piece: Piece): number {
  const foot = new Vector3(...footOf(piece));
  if (!arena.containsPoint(foot) || Math.abs(foot.z) < baseLine) return 0;
  return foot.z > 0 ? 1 : 2;
}

/** All that belongs to a team, or at 0 to nobody, as one shape that is dyed as it is drawn. */
function estate(pieces: readonly Piece[], team: number): Batch {
  const floors = pieces.filter(({ role }) => role === "floor");
  const indoors = (x: number, z: number) =>
    floors.some(({ min, max }) => x > min[0] && x < max[0] && z > min[2] && z < max[2]);
  const mesh = new MeshBuilder();
  for (const piece of pieces) if (ownerOf(piece) === team) looks[piece.role]?.(mesh, piece, { team, indoors });
  return new Batch(mesh.build(), 1, "casts");
}

class Moon extends Group implements Scenery {
  readonly bounds = arena;
  private readonly ground: Ground;
  private readonly pebbles: Pebbles;
  private readonly estates: Batch[];
  private readonly lamps: Vector3[];
  private readonly doors: Doors;
  private readonly fleet: Fleet;
  private readonly chase: ChaseCamera;
  private readonly motors: Motors | undefined;
  private readonly updateDashboard: Update;

  constructor(
    private readonly world: World,
    private readonly reading: Reading,
    private readonly context: ViewContext,
  ) {
    super();
    const pieces = context.scenery;
    const outlying = pieces.filter((piece) => piece.solid && !piece.ground && !arena.intersectsBox(boundsOf(piece)));
    this.ground = new Ground(
      pieces,
      outlying.filter(({ role }) => role !== "ledge" && role !== "unseen"),
    );
    this.pebbles = new Pebbles(this.ground, pieces);
    this.estates = [0, 1, 2].map((team) => estate(pieces, team));
    this.lamps = pieces
      .filter(({ role }) => role === "lamp")
      .map((lamp) => new Vector3(...footOf(lamp)).setY(lamp.max[1] - 0.2));
    this.doors = new Doors(world, reading);
    this.fleet = new Fleet(world, reading, this.ground);
    this.chase = new ChaseCamera(world, this.ground.heightfield);
    this.motors = context.demo ? undefined : new Motors(context.mixer, this.fleet.vehicles);
    this.updateDashboard = addDashboard(context, reading, this.fleet);
    this.add(heavens(), this.ground, this.pebbles, ...this.estates, this.doors, this.fleet);
  }

  follow(tier: Tier): void {
    this.pebbles.follow(tier);
  }

  steer(frame: Frame, controls: Readonly<Controls>, dt: number): boolean {
    const { own } = this.reading;
    const { position } = this.world.camera;
    this.fleet.follow(frame.poses, dt);
    const vehicle = this.fleet.under(own);
    if (vehicle && own?.move === Constant.MoveDrive) {
      this.chase.follow(vehicle, controls, this.context.options(), dt);
      return true;
    }
    this.chase.rest();
    // A passenger's eye is fixed to the seat: the smoothing of steps would shake it against the rover.
    if (vehicle && own) position.copy(own.feet).y += this.reading.view(View.eyeHeight);
    else if (!own || own.down)
      position.y = Math.max(position.y, this.ground.heightfield.heightAt(position.x, position.z) + 0.5);
    return false;
  }

  draw(frame: Frame, dt: number): void {
    for (let team = 0; team < this.estates.length; team++) {
      this.estates[team]?.begin();
      this.estates[team]?.put(unmoved, this.reading.tint(team));
    }
    for (const lamp of this.lamps) this.world.effects.glows.shine(Glow.halo, lamp, 2.2, amber, 0.8);
    this.ground.draw(this.world.camera.position, this.context.stage.tier.fine);
    this.doors.draw(frame.poses);
    this.fleet.draw(frame, dt);
    this.motors?.advance(this.fleet.under(this.reading.own), dt);
    this.updateDashboard();
  }
}

export const crater: Theme = {
  title: "Crater",
  weather,
  airless: true,
  headgear: addHelmet,
  build: (world, reading, context) => new Moon(world, reading, context),
};
