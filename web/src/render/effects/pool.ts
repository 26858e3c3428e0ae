/** A thing that lasts a while. Times are in seconds. */
export interface Passing {
  age: number;
  life: number;
}

/** A fixed stock of short-lived things. When all are in use, the oldest is taken again. */
export class Pool<T extends object> {
  private readonly items: (T & Passing)[];
  private next = 0;

  /** `show` draws a live item, whose `progress` runs from 0 towards 1. */
  constructor(
    capacity: number,
    make: () => T,
    private readonly show: (item: T & Passing, progress: number, dt: number) => void,
  ) {
    this.items = Array.from({ length: capacity }, () => ({ ...make(), age: 0, life: 0 }));
  }

  take(life: number): T {
    const item = this.items[this.next] as T & Passing;
    this.next = (this.next + 1) % this.items.length;
    item.age = 0;
    item.life = life;
    return item;
  }

  /** Shows each live item, then ages it, so that the briefest is seen even in the slowest frame. */
  advance(dt: number): void {
    for (const item of this.items) {
      if (item.age >= item.life) continue;
      this.show(item, item.age / item.life, dt);
      item.age += dt;
    }
  }
}
