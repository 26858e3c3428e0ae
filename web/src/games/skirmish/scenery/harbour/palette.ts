/** The harbour's colours. None is a strong blue or red, which are the teams'. */
export const Paint = {
  concrete: 0xb9b4ae,
  asphalt: 0x8a8994,
  steel: 0x667087,
  cream: 0xeee6d4,
  yellow: 0xf2c545,
  teal: 0x4c9a96,
  wood: 0xd0ab78,
  glass: 0x35506e,
  lamp: 0xffe2a3,
} as const;

export const cargoColors = [0x63aaa4, 0xe2bb68, 0xe4dccb, 0x9a8fb0, 0x8fb380, 0x7f9bab, 0xb5a58e] as const;
