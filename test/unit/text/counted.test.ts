import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inDigits } from '../../../src/core/text/counted.ts';

test('whole numbers are grouped as in English', () => {
  fc.assert(
    fc.property(fc.oneof(fc.nat(20_000), fc.maxSafeNat()), (count) => {
      expect(inDigits(count)).toBe(count.toLocaleString('en'));
    }),
    { seed: 1 },
  );
});
