/** Reaching a browser's storage can itself throw, as it does when site data is blocked. */
export type GetStorage = () => Pick<Storage, "getItem" | "setItem">;

export const getLocalStorage: GetStorage = () => localStorage;

export type Fields = Readonly<Record<string, unknown>>;

/** The fields of a JSON object, or none for any other value. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Fields) : {};
}

/** Values that could not be written, by storage and key. Every `Saved` reads them in place of the stored ones. */
const refused = new WeakMap<GetStorage, Map<string, Fields>>();

/** One versioned JSON object in storage. Anyone can edit storage, so what is read is unchecked. */
export class Saved {
  private readonly unsaved: Map<string, Fields>;

  constructor(
    private readonly storage: GetStorage,
    private readonly key: string,
    private readonly version: number,
  ) {
    this.unsaved = refused.get(storage) ?? new Map();
    refused.set(storage, this.unsaved);
  }

  /** Gives no fields when the object is missing, damaged or of another version. */
  read(): Fields {
    const fields = this.unsaved.get(this.key) ?? this.stored();
    return fields.version === this.version ? fields : {};
  }

  write(fields: object): void {
    const versioned = { ...fields, version: this.version };
    this.unsaved.set(this.key, versioned);
    // A page from before an upgrade must not destroy what a newer one saved.
    if (Number(this.stored().version) > this.version) return;
    try {
      this.storage().setItem(this.key, JSON.stringify(versioned));
      this.unsaved.delete(this.key);
    } catch {
      // Storage is full or blocked: the values last as long as the page.
    }
  }

  private stored(): Fields {
    try {
      return fieldsOf(JSON.parse(this.storage().getItem(this.key) ?? "{}"));
    } catch {
      return {};
    }
  }
}
