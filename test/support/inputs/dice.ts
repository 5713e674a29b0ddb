/** Seeded choices, for generators whose later draws depend on earlier ones. */
export function diceFor(seed: number) {
  let state = seed;
  const below = (bound: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return {
    below,
    percent: (chance: number) => below(100) < chance,
    pick: <T>(items: readonly T[]) => items[below(items.length)],
    some: <T>(least: number, most: number, make: () => T) =>
      Array.from({ length: least + below(most - least + 1) }, make),
  };
}

export type Dice = ReturnType<typeof diceFor>;
