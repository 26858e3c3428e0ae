/** A fixed stock of short-lived things. When all are in use, the oldest is taken again. Times are in seconds. */
export class Pool<T> {
  private readonly items: T[];
  private readonly ages: Float64Array;
  private readonly lives: Float64Array;
  private next = 0;

  /** `show` draws a live item, whose `progress` runs from 0 towards 1 over its life. */
  constructor(
    capacity: number,
    make: () => T,
    private readonly show: (item: T, progress: number, life: number) => void,
  ) {
    this.items = Array.from({ length: capacity }, make);
    this.ages = new Float64Array(capacity);
    this.lives = new Float64Array(capacity);
  }

  take(life: number): T {
    const taken = this.next;
    this.next = (taken + 1) % this.items.length;
    this.ages[taken] = 0;
    this.lives[taken] = life;
    return this.items[taken] as T;
  }

  /** Shows each live item, then ages it, so that the briefest is seen even in the slowest frame. */
  advance(dt: number): void {
    for (let i = 0; i < this.items.length; i++) {
      const age = this.ages[i] ?? 0;
      const life = this.lives[i] ?? 0;
      if (age >= life) continue;
      this.show(this.items[i] as T, age / life, life);
      this.ages[i] = age + dt;
    }
  }
}
