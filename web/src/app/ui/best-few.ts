/** What a class is shown of its ranking. */

const mostShown = 5;

/** The best few of some lines, best first. They are at most half of all, and none has the lowest score. */
function bestFew<Line extends { score: number }>(lines: readonly Line[]): Line[] {
  const ranked = lines.toSorted((a, b) => b.score - a.score);
  // Those who tie are shown together or not at all.
  const firstHidden = ranked[Math.min(mostShown, Math.floor(ranked.length / 2))];
  return ranked.filter(({ score }) => score > (firstHidden?.score ?? 0));
}

/** The best few with their places, and then the viewer's own line, with none. */
export function shownToClass<Line extends { id: number; score: number }>(lines: readonly Line[], you?: number) {
  const best = bestFew(lines);
  const placed = best.map((line) => ({ ...line, place: 1 + best.findIndex(({ score }) => score === line.score) }));
  const own = lines.filter((line) => line.id === you && !best.includes(line));
  return [...placed, ...own.map((line) => ({ ...line, place: 0 }))];
}
