import { type Fields, type GetStorage, Saved } from "./saved";
import { Store } from "./store";

/** What a game remembers of its player in this browser. `validate` gives each missing or damaged field its default. */
export class SavedStore<T extends object> {
  readonly state: Store<T>;
  private readonly saved: Saved;

  constructor(
    storage: GetStorage,
    key: string,
    private readonly validate: (fields: Fields) => T,
  ) {
    this.saved = new Saved(storage, key, 1);
    this.state = new Store(this.stored());
  }

  /** Applies the change to what is stored now, so that another tab's changes to other fields are kept. */
  save(change: Partial<T>): void {
    const value = this.validate({ ...this.saved.read(), ...change });
    this.saved.write(value);
    this.state.update(value);
  }

  protected stored(): T {
    return this.validate(this.saved.read());
  }
}
