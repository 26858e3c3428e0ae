import { fieldsOf, type GetStorage, Saved } from "../store/saved";
import { Store } from "../store/store";
import { guessLayout, printingKeys } from "./layouts";

const fixedNames: Readonly<Record<string, string>> = {
  Mouse0: "Left click",
  Mouse1: "Middle click",
  Mouse2: "Right click",
  Mouse3: "Mouse 4",
  Mouse4: "Mouse 5",
  WheelUp: "Wheel up",
  WheelDown: "Wheel down",
  Escape: "Esc",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  ShiftLeft: "Shift",
  ShiftRight: "Right Shift",
  ControlLeft: "Ctrl",
  ControlRight: "Right Ctrl",
  AltLeft: "Alt",
  AltRight: "Right Alt",
  NumpadAdd: "Num +",
  NumpadSubtract: "Num -",
  NumpadMultiply: "Num *",
  NumpadDivide: "Num /",
  NumpadDecimal: "Num .",
};

/** Keyboards for other scripts print the Latin letters too, and players know their keys by those. */
function isLatin(printed: unknown): printed is string {
  return typeof printed === "string" && /^[\p{Script=Latin}\p{P}\p{S}²]$/u.test(printed);
}

type Typed = Pick<KeyboardEvent, "code" | "key" | "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;

/** The Keyboard Map API, which only Chromium has, and only in a secure context. */
export interface KeyboardMap {
  getLayoutMap(): Promise<Iterable<[string, string]>>;
}

/** Names keys as the player's keyboard prints them. Where the browser does not tell, it learns from their typing. */
export class KeyNames {
  readonly state: Store<{ printed: ReadonlyMap<string, string> }>;
  private readonly saved: Saved;
  private known: Map<string, string>;

  constructor(
    storage: GetStorage,
    private readonly language: string,
  ) {
    this.saved = new Saved(storage, "volley.keyboard", 1);
    this.known = keepPrinting(Object.entries(fieldsOf(this.saved.read().printed)));
    this.state = new Store({ printed: guessLayout(this.known, language) });
  }

  of(code: string): string {
    const printed = this.state.value.printed.get(code);
    // The capital of ß is two letters.
    if (printed) return printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
    return (
      fixedNames[code] ??
      code
        .replace(/^Digit/, "")
        .replace(/^Numpad/, "Num")
        .replace(/([a-z])(?=[A-Z\d])/g, "$1 ")
    );
  }

  async ask(keyboard: KeyboardMap | undefined): Promise<void> {
    // An iframe without permission for the Keyboard Map API learns from typing instead.
    const told = keepPrinting((await keyboard?.getLayoutMap().catch(() => undefined)) ?? []);
    if (told.size > 0) this.know(told);
  }

  learn({ code, key, shiftKey, altKey, ctrlKey, metaKey }: Typed): void {
    if (shiftKey || altKey || ctrlKey || metaKey || !isLatin(key) || !printingKeys.includes(code)) return;
    const printed = key.toLowerCase();
    if (this.known.get(code) === printed) return;
    // A known key that prints something else means another layout, of which nothing else is known.
    this.know(new Map(this.known.has(code) ? [] : this.known).set(code, printed));
    this.saved.write({ printed: Object.fromEntries(this.known) });
  }

  private know(known: Map<string, string>): void {
    this.known = known;
    this.state.update({ printed: guessLayout(known, this.language) });
  }
}

function keepPrinting(keys: Iterable<[string, unknown]>): Map<string, string> {
  const kept = new Map<string, string>();
  for (const [code, printed] of keys) if (printingKeys.includes(code) && isLatin(printed)) kept.set(code, printed);
  return kept;
}
