/** The keys that every game shares, as `KeyboardEvent.code` values: positions, whatever the layout prints there. */

export const moveKeys = {
  forward: ["KeyW", "ArrowUp"],
  left: ["KeyA", "ArrowLeft"],
  back: ["KeyS", "ArrowDown"],
  right: ["KeyD", "ArrowRight"],
} as const;

export const pageKeys = {
  scoreboard: ["Tab"],
  chat: ["Enter", "NumpadEnter"],
  menu: ["Escape"],
  lab: ["KeyN"],
} as const;

/** These work only while the net lab is open. */
export const labKeys = {
  prediction: "KeyP",
  interpolation: "KeyI",
  lagCompensation: "KeyL",
  lessLag: "BracketLeft",
  moreLag: "BracketRight",
  lessLoss: "Minus",
  moreLoss: "Equal",
} as const;

export function pageAction(code: string): keyof typeof pageKeys | undefined {
  const actions = Object.keys(pageKeys) as (keyof typeof pageKeys)[];
  return actions.find((action) => pageKeys[action].some((key) => key === code));
}

const keyNames: Readonly<Record<string, string>> = {
  Mouse0: "Left click",
  Mouse1: "Middle click",
  Mouse2: "Right click",
  Escape: "Esc",
  BracketLeft: "[",
  BracketRight: "]",
  Minus: "-",
  Equal: "=",
};

/** What is printed on a key. */
export function keyName(code: string): string {
  return keyNames[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace(/(?<=.)(Left|Right)$/, "");
}
