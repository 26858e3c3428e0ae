/** The colours that say something. Scenery keeps to paler ones. */
export const navy = 0x101a33;
export const paper = 0xffffff;
export const gold = 0xffd23f;
export const joyPink = 0xff5c9d;
export const shieldBlue = 0x5cd3ff;

/** In the order of the core's numbers for them. The sign says what the colour does. */
export const operations = [
  { name: "Addition", sign: "+", tint: 0xc9f7cf, deep: 0x08702f },
  { name: "Subtraction", sign: "−", tint: 0xffe2b8, deep: 0xb3400a },
  { name: "Multiplication", sign: "×", tint: 0xdcd8ff, deep: 0x4a2fd0 },
] as const;
