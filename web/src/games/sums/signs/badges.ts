/** What each person wears on the screen: a bar of joy, a name, and the sign of a guard or an ability. */
import { Vector3 } from "three";
import { Constant } from "../../../generated/sums";
import type { ViewContext } from "../../../sdk";
import { Labels, TextAtlas } from "../../../sdk/render";
import type { OverheadCamera } from "../camera";
import { Glyph } from "../ink/glyphs";
import type { Ink } from "../ink/ink";
import { joyPink, navy, shieldBlue } from "../palette";
import { characterOf } from "../people/characters";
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
    // Names lie under problems.
    this.names.renderOrder = -1;
  }

  show(people: readonly Person[], own: Person | undefined, target: Person | undefined, crowded: boolean): void {
    const { ink, camera } = this;
    const { nameTags } = this.context.options();
    this.names.begin();
    ink.unit = camera.signScale;
    for (const person of people) {
      if (!person.present || person.out || !camera.shows(person.feet, 2)) continue;
      if (crowded && person !== own && person.bubble.side < 0) continue;
      ink.plain().at.copy(person.spot);
      if (person.stance === Constant.guarded) this.drawGuard();
      ink.at.y -= 0.42 * camera.pixelsPerMetre;
      this.drawJoy(person);
      if (nameTags && person !== own && (!crowded || person === target)) this.drawName(person);
    }
  }

  private drawGuard(): void {
    const { ink, camera } = this;
    ink.unit = camera.figureScale;
    ink.body = 0.12;
    ink.paint(shieldBlue, shieldBlue, 3).box(0, 34, 78, 98);
    ink.plain().unit = camera.signScale;
  }

  private drawJoy(person: Person): void {
    const { ink } = this;
    const filled = Math.max(5, Math.round((barWidth * person.shownJoy) / Constant.maxJoy)) & ~1;
    ink.paint(navy).box(3, -4, barWidth + 4, 9);
    ink.paint(joyPink).box(3 + ((filled - barWidth) >> 1), -4, filled, 5);
    const x = -(barWidth >> 1) - 4;
    if (person.stance === Constant.guarded) ink.paint(shieldBlue, navy, 2).glyph(Glyph.shield, x, -4, 14);
    else if (person.stance !== Constant.empowered) ink.paint(joyPink, navy, 2).glyph(Glyph.heart, x, -4, 11);
    else ink.paint(characterOf(person.character).aura, navy, 2).glyph(Glyph.star, x, -3, 16);
  }

  private drawName({ player, name }: Person): void {
    const { ink, at } = this;
    if (name === "") return;
    if (name !== this.lettered[player]) this.letterRoster();
    at.x = ink.at.x;
    at.y = ink.at.y - 29 * ink.unit;
    this.names.text(name, at, 0, Math.round(20 * ink.unit));
  }

  /** Each new name uploads the whole texture, so the whole room's are lettered at once. */
  private letterRoster(): void {
    for (let player = 0; player < this.lettered.length; player++)
      this.lettered[player] = this.context.member(player)?.name ?? "";
    this.names.prepare(this.lettered.filter(Boolean));
  }
}
