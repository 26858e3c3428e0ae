/** The colours that say something. Scenery keeps to paler ones. */
export const navy = 0x101a33;
export const paper = 0xffffff;
export const gold = 0xffd23f;
export const joyPink = 0xff5c9d;
export const shieldBlue = 0x5cd3ff;
