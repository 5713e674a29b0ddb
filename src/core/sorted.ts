/** Binary search: how many items pass `test`, given that all which pass come first. */
export function countWhile<Item>(sorted: readonly Item[], test: (item: Item) => boolean): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const item = sorted[middle];
    if (item !== undefined && test(item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The items for which `compare` gives 0, given that it is negative for all before them and positive for all after. */
export function stretchOf<Item>(sorted: readonly Item[], compare: (item: Item) => number): Item[] {
  const stretch: Item[] = [];
  for (let at = countWhile(sorted, (item) => compare(item) < 0); ; at++) {
    const item = sorted[at];
    if (item === undefined || compare(item) !== 0) return stretch;
    stretch.push(item);
  }
}

/** By UTF-16 code unit, whatever the locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}
