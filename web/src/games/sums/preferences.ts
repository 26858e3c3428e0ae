/** What this browser keeps for its player: their character. */
import { type Fields, type GetStorage, SavedStore } from "../../sdk";
import { characters } from "./people/characters";

/** A newcomer gets a character at random, so that a class is not all scientists. */
function validate({ character }: Fields): { character: number } {
  const known = typeof character === "number" && character in characters;
  return { character: known ? character : Math.floor(Math.random() * characters.length) };
}

export class Preferences extends SavedStore<{ character: number }> {
  constructor(storage: GetStorage) {
    super(storage, "volley.sums", validate);
    this.save(this.state.value);
  }
}
