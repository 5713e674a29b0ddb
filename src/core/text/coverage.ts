import { countWhile } from '../sorted.ts';
import type { Span } from './span.ts';

/** The same stretches in order, with those that overlap or touch joined. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end)
      merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, end) };
    else merged.push({ start, end });
  }
  return merged;
}

/** A function that tells whether a stretch overlaps any of `spans`. An empty stretch must lie strictly inside one. */
export function coverage(spans: readonly Span[]): (span: Span) => boolean {
  const merged = mergeSpans(spans);
  return ({ start, end }) => (merged[countWhile(merged, (span) => span.start < end) - 1]?.end ?? -1) > start;
}
