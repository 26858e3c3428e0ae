/** What this browser keeps for its player: their character. */
import { Saved, type Shelf, Store } from "../../sdk";
import { characters } from "./people/characters";

export class Locker {
  readonly state: Store<{ character: number }>;
  private readonly saved: Saved;

  /** A newcomer is dealt a character at random, so that a class is not all scientists. */
  constructor(shelf: Shelf) {
    this.saved = new Saved(shelf, "volley.sums", 1);
    const { character } = this.saved.read();
    const known = typeof character === "number" && character in characters;
    this.state = new Store({ character: known ? character : Math.floor(Math.random() * characters.length) });
    if (!known) this.saved.write(this.state.value);
  }

  choose(character: number): void {
    this.state.update({ character });
    this.saved.write(this.state.value);
  }
}
