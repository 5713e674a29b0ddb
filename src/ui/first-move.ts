const MOVES = ['pointermove', 'pointerdown', 'keydown', 'focusin', 'scroll'];

/** Calls `react` once, at the first sign of a reader anywhere on the page. Returns a function that cancels it. */
export function onFirstMove(react: () => void): () => void {
  const waiting = new AbortController();
  const cancel = (): void => waiting.abort();
  function moved(): void {
    cancel();
    react();
  }
  for (const move of MOVES) addEventListener(move, moved, { signal: waiting.signal });
  return cancel;
}
