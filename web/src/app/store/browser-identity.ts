import { isToken, newToken } from "../../net/token";
import { fieldsOf, type GetStorage, Saved } from "../../sdk/store/saved";

const maxNamed = 16;

/**
 * The lasting secrets by which one server knows this browser. The server hashes each with a room's code, so a seat
 * follows from a token in every room, and one room's host learns nothing of use in another.
 */
export class BrowserIdentity {
  private readonly saved: Saved;

  constructor(storage: GetStorage, server: string) {
    this.saved = new Saved(storage, `volley.identity.${server}`, 1);
  }

  /** It is the same whoever uses the browser. */
  get browser(): string {
    return this.secret("browser");
  }

  /** The token of whoever is using the browser now. */
  get person(): string {
    return this.secret("person");
  }

  set person(person: string) {
    this.saved.write({ ...this.saved.read(), person });
  }

  /** The token of a player whom a link or a second tab names. */
  tokenOf(name: string): string {
    const fields = this.saved.read();
    const named = Array.isArray(fields.named) ? fields.named.map(fieldsOf) : [];
    const known = named.find((entry) => entry.name === name)?.token;
    const token = isToken(known) ? known : newToken();
    const others = named.filter((entry) => entry.name !== name);
    this.saved.write({ ...fields, named: [...others, { name, token }].slice(-maxNamed) });
    return token;
  }

  private secret(field: "browser" | "person"): string {
    const fields = this.saved.read();
    const known = fields[field];
    if (isToken(known)) return known;
    const made = newToken();
    this.saved.write({ ...fields, [field]: made });
    return made;
  }
}
