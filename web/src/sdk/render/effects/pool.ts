/** How far a pooled thing has come. It is an object, as numbers passed to a callback are boxed on the heap. */
export class Age {
  /** In seconds. */
  life = 0;
  /** From 0 towards 1. */
  progress = 1;
}

/** A fixed-size pool of short-lived things. When all are in use, the oldest is taken again. */
export class Pool<T> {
  private readonly slots: { item: T; age: Age }[];
  private next = 0;

  /** `show` draws a live item. */
  constructor(
    capacity: number,
    make: () => T,
    private readonly show: (item: T, age: Readonly<Age>) => void,
  ) {
    this.slots = Array.from({ length: capacity }, () => ({ item: make(), age: new Age() }));
  }

  take(seconds: number): T {
    const slot = this.slots[this.next];
    if (!slot) throw new RangeError("The pool is of no size.");
    this.next = (this.next + 1) % this.slots.length;
    slot.age.progress = 0;
    slot.age.life = seconds;
    return slot.item;
  }

  /** Shows each live item, then ages it, so that the briefest is seen even in the slowest frame. */
  advance(dt: number): void {
    for (const { item, age } of this.slots) {
      if (age.progress >= 1) continue;
      this.show(item, age);
      age.progress += dt / age.life;
    }
  }
}
