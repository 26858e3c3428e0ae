/** Whole seconds, as minutes and seconds. */
export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function stopwatch(seconds: number): string {
  return `${seconds.toFixed(2)} s`;
}
