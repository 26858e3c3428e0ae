/** Random numbers for decoration. They never touch the simulation's stream. */
export class Random {
  private state: number;

  /** Equal seeds give equal streams, so every player sees the same decoration. */
  constructor(...seeds: number[]) {
    this.state = seeds.reduce((hash, seed) => Math.imul(hash ^ Math.round(seed * 64), 0x9e3779b1) + 0x7f4a7c15, 1);
  }

  between(low: number, high: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + ((high - low) * ((bits ^ (bits >>> 16)) >>> 0)) / 2 ** 32;
  }

  /** From `-reach` to `reach`. */
  around(reach: number): number {
    return this.between(-reach, reach);
  }

  pick<T>(choices: readonly [T, ...T[]]): T {
    return choices[Math.floor(this.between(0, choices.length))] ?? choices[0];
  }
}
