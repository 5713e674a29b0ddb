import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followEdit } from '../../../src/core/text/follow-edit.ts';
import { textOf } from '../../../src/core/text/span.ts';

const BEFORE = 'one two three';
const TWO = { start: 4, end: 7 };

test.for([
  ['one! two three', ['two']],
  ['two three', ['two']],
  ['one two three!', ['two']],
  ['one tw-o three', ['tw-o']],
  ['one to three', ['to']],
  ['one tree', []],
  ['', []],
])('in "%s" the span holds %j', ([after, held]) => {
  expect(followEdit([TWO], BEFORE, after).map((span) => textOf(after, span))).toEqual(held);
});

test('a span that survives an edit lies within the new text', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 8 });
  fc.assert(
    fc.property(text, text, fc.nat(), fc.nat(), (before, after, one, other) => {
      const [start, end] = [one, other].map((offset) => offset % (before.length + 1)).sort();
      for (const span of followEdit([{ start, end }], before, after)) {
        expect([0, span.start, span.end, after.length]).toEqual(
          [0, span.start, span.end, after.length].sort(),
        );
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
