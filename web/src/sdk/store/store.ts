/** A record that is replaced whole on each change, so that the interface can watch it. */
export class Store<T extends object> {
  private readonly watchers = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value(): Readonly<T> {
    return this.current;
  }

  update(change: Partial<T>): void {
    this.current = { ...this.current, ...change };
    for (const watcher of this.watchers) watcher(this.current);
  }

  /** Returns the function that stops watching. */
  watch(watcher: (value: T) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}
