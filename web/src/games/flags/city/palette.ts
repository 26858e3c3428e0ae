/** The city's colours. Red and blue are the teams', and yellow marks whatever a move is made on. */
export const colors = {
  chalk: 0xf3f1ec,
  stone: 0xd5d3d2,
  steel: 0x98a3b5,
  slate: 0x566179,
  ink: 0x283048,
  glass: 0x5f8fb4,
  signal: 0xffcb1f,
  leaf: 0x62b257,
  lawn: 0x8cc56c,
  timber: 0xb98a5e,
} as const;

/** Each route has a colour of its own, on its roofs, its trim and its arrows. */
export const routes = {
  high: { deck: 0xcfc3ea, trim: 0x8462d6, wall: 0xe9e4f2 },
  middle: { deck: 0xb3ddd0, trim: 0x1fa58c, wall: 0xe4ece6 },
  low: { deck: 0xecd3ab, trim: 0xd98f45, wall: 0xf0e2cf },
} as const;
