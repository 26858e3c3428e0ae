/** The bazaar's colours. None is a strong blue or red, which are the teams'. */
export const Paint = {
  sand: 0xe2c592,
  stone: 0xcdb08a,
  lime: 0xf7f0e0,
  tile: 0x3db3a6,
  wood: 0x9c7050,
  saffron: 0xf2bb45,
  plum: 0xa274a6,
  leaf: 0x5da24e,
  shade: 0x54485e,
} as const;

export const plasters = [0xf0d9ab, 0xf7f0e0, 0xe5b598, 0xe9c47f, 0xf3e4c6] as const;
export const cloths = [Paint.tile, Paint.saffron, Paint.plum, 0x7cae58] as const;
