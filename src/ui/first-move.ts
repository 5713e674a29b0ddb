const SURE_MOVES = ['pointerdown', 'keydown', 'focusin', 'scroll'];

/** Calls `react` once, at the first sign of a reader anywhere on the page. Returns a function that cancels it. */
export function onFirstMove(react: () => void): () => void {
  const waiting = new AbortController();
  const cancel = (): void => waiting.abort();
  function moved(): void {
    cancel();
    react();
  }
  // Chromium also reports a move when a page loads under a pointer at rest.
  let first: PointerEvent | undefined;
  function pointed(event: PointerEvent): void {
    first ??= event;
    if (event.clientX !== first.clientX || event.clientY !== first.clientY) moved();
  }
  addEventListener('pointermove', pointed, { signal: waiting.signal });
  for (const move of SURE_MOVES) addEventListener(move, moved, { signal: waiting.signal });
  return cancel;
}
