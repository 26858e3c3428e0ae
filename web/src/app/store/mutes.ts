import { fieldsOf, type GetStorage, Saved } from "../../sdk/store/saved";
import { Store } from "../../sdk/store/store";

const maxRooms = 32;
const maxMuted = 64;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The members of one room whose chat the player does not see. An id outlasts a rename and an absence. */
export class Mutes {
  readonly state: Store<{ ids: readonly number[] }>;
  private readonly saved: Saved;

  /** With an empty code they are not stored, since another room could not be told from this one. */
  constructor(
    storage: GetStorage,
    private readonly code: string,
  ) {
    this.saved = new Saved(storage, "volley.mutes", 1);
    const ids = listOf(this.rooms().find((room) => room.code === code)?.ids);
    this.state = new Store({ ids: ids.filter((id) => typeof id === "number").slice(-maxMuted) as readonly number[] });
  }

  has(id: number): boolean {
    return this.state.value.ids.includes(id);
  }

  set(id: number, muted: boolean): void {
    const others = this.state.value.ids.filter((other) => other !== id);
    this.state.update({ ids: muted ? [...others, id].slice(-maxMuted) : others });
    this.save();
  }

  private save(): void {
    const { code } = this;
    if (!code) return;
    const others = this.rooms().filter((room) => room.code !== code);
    this.saved.write({ rooms: [...others, { code, ids: this.state.value.ids }].slice(-maxRooms) });
  }

  private rooms() {
    return listOf(this.saved.read().rooms).map(fieldsOf);
  }
}
