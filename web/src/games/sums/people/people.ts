/** Everyone in view: one draw call for each character. */
import { Constant, Person as PersonPose } from "../../../generated/sums";
import type { Records, ViewContext } from "../../../sdk";
import { BatchGroup, Crowd } from "../../../sdk/render";
import type { OverheadCamera } from "../camera";
import { characters } from "./characters";
import { figureOf } from "./figure";
import { Person } from "./person";
import { PersonRig } from "./rig";

export class People extends BatchGroup {
  readonly all = Array.from({ length: Constant.maxPlayers }, (_, player) => new Person(player));
  /** How many are in the picture. */
  shown = 0;
  private readonly known = new Uint8Array(Constant.maxPlayers);
  private readonly crowds = characters.map(({ look }) => this.include(new Crowd(figureOf(look), Constant.maxPlayers)));
  private readonly rig = new PersonRig();

  constructor(private readonly context: ViewContext) {
    super();
  }

  /** The person with that player index, if they are in view. */
  find(player: number): Person | undefined {
    const person = player < 0 ? undefined : this.all[player];
    return person?.present ? person : undefined;
  }

  read(poses: Records): void {
    for (const person of this.all) {
      this.known[person.player] = Number(person.present);
      person.present = false;
    }
    for (let i = 0; i < poses.count; i++) if (poses.kind(i) === PersonPose.kind) this.readPerson(poses, i);
  }

  show(camera: OverheadCamera, dt: number): void {
    this.begin();
    this.shown = 0;
    for (const person of this.all) {
      if (!person.present) continue;
      person.advance(dt);
      camera.locate(person.feet, person.spot);
      if (person.size < 0.05 || !camera.shows(person.feet, 3)) continue;
      this.shown++;
      this.rig.pose(person);
      this.crowds[person.character]?.show(this.rig, person.color);
    }
  }

  private readPerson(poses: Records, record: number): void {
    const player = poses.slot(record) | 0;
    const member = this.context.member(player);
    this.all[player]?.read(poses, record, this.known[player] === 1);
    this.all[player]?.dress(member?.name ?? "", member?.color ?? "#ffffff");
  }
}
