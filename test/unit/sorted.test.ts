import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareText, stretchOf } from '../../src/core/sorted.ts';

const word = fc.string({ unit: fc.constantFrom('a', 'B', 'é', '😀', '\uffff'), maxLength: 2 });

test('a search in a sorted list finds what a scan finds', () => {
  fc.assert(
    fc.property(fc.array(word, { maxLength: 80, size: 'max' }), word, (words, wanted) => {
      const found = stretchOf(words.toSorted(), (each) => compareText(each, wanted));
      expect(found).toEqual(words.filter((each) => each === wanted));
    }),
    { seed: 1 },
  );
});
