/** What GET /api/admin/overview answers. The Go package internal/ops/admin describes each field. */
export interface Overview {
  time: string;
  roomCount: number;
  playerCount: number;
  rooms: Room[];
  hosts: Host[];
  bans: { address: string; until: string }[];
  restart?: { at: string; text?: string };
  history: Sample[];
}

export interface Room {
  code: string;
  title?: string;
  game: string;
  map: string;
  keep?: boolean;
  host?: string;
  inTab?: boolean;
  people: number;
  capacity: number;
  players?: Player[];
}

export interface Player {
  id: string;
  name: string;
  address?: string;
  hosting?: boolean;
  link?: { path: string; rttMs: number; lossPercent: number };
}

export interface Host {
  id: string;
  name: string;
  address: string;
  rooms: number;
  maxRooms: number;
  loadPercent: number;
  state: "ready" | "drained" | "closed" | "silent";
}

export interface Sample {
  time: string;
  players: number;
  rooms: number;
  loadPercent: number;
}
