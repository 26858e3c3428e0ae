/** What people wear on the screen. To keep it calm, only the target has a bar of joy, and in a crowd only they a name. */
import { Vector3 } from "three";
import { Constant } from "../../../generated/sums";
import type { ViewContext } from "../../../sdk";
import { Labels, TextAtlas } from "../../../sdk/render";
import type { OverheadCamera } from "../camera";
import { Glyph } from "../ink/glyphs";
import type { Ink } from "../ink/ink";
import { joyPink, navy, paper, shieldBlue } from "../palette";
import type { Person } from "../people/person";

const barWidth = 40;

export class Badges {
  readonly names = new Labels(Constant.maxPlayers, new TextAtlas(Constant.maxPlayers / 2 + 2));
  private readonly at = new Vector3();
  private readonly lettered: string[] = Array.from({ length: Constant.maxPlayers }, () => "");

  constructor(
    private readonly ink: Ink,
    private readonly camera: OverheadCamera,
    private readonly context: ViewContext,
  ) {
    // Names lie under answers.
    this.names.renderOrder = -1;
  }

  /** A watcher, who has no `own`, sees names and nothing of how anyone is doing. */
  show(people: readonly Person[], own: Person | undefined, target: Person | undefined, crowded: boolean): void {
    const { ink, camera } = this;
    const { nameTags } = this.context.options();
    this.names.begin();
    ink.unit = camera.signScale;
    for (const person of people) {
      if (!person.present || person.out || person === own || !camera.shows(person.feet, 2)) continue;
      ink.plain().at.copy(person.spot).y -= 0.42 * camera.pixelsPerMetre;
      if (person === target) this.drawJoy(person);
      if (nameTags && (!crowded || person === target)) this.drawName(person, person === target ? 29 : 20);
    }
    if (own && !own.out) this.drawOwn(own);
  }

  /** An arrow over the player's head says which one they are. Nobody else sees their guard, which tells of slowness. */
  private drawOwn({ spot, stance }: Person): void {
    const { ink, camera } = this;
    ink.plain().at.copy(spot);
    ink.unit = camera.figureScale;
    if (stance === Constant.guarded) {
      ink.body = 0.12;
      ink.paint(shieldBlue, shieldBlue, 3).box(0, 34, 78, 98);
    }
    ink.plain().at.y += 2.1 * camera.pixelsPerMetre;
    ink.turn = Math.PI;
    ink.paint(paper, navy, 4).glyph(Glyph.arrow, 0, 14, 28);
  }

  private drawJoy(person: Person): void {
    const { ink } = this;
    const filled = Math.max(5, Math.round((barWidth * person.shownJoy) / Constant.maxJoy)) & ~1;
    ink.paint(navy).box(3, -4, barWidth + 4, 9);
    ink.paint(joyPink).box(3 + ((filled - barWidth) >> 1), -4, filled, 5);
    ink.paint(joyPink, navy, 2).glyph(Glyph.heart, -(barWidth >> 1) - 4, -4, 11);
  }

  private drawName({ player, name }: Person, drop: number): void {
    const { ink, at } = this;
    if (name === "") return;
    if (name !== this.lettered[player]) this.letterRoster();
    at.x = ink.at.x;
    at.y = ink.at.y - drop * ink.unit;
    this.names.text(name, at, 0, Math.round(20 * ink.unit));
  }

  /** Each new name uploads the whole texture, so the whole room's are lettered at once. */
  private letterRoster(): void {
    for (let player = 0; player < this.lettered.length; player++)
      this.lettered[player] = this.context.member(player)?.name ?? "";
    this.names.prepare(this.lettered.filter(Boolean));
  }
}
