import fc from 'fast-check';
import { object, string } from 'valibot';
import { expect, test } from 'vitest';
import { MAX_LINK_CHARACTERS, openLink, writeLink } from '../../../src/core/share/link.ts';

const format = { tool: 'scram', schema: object({ name: string() }) } as const;

test('any text comes back whole', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (name) => {
      const { fragment } = writeLink(format, { name });
      expect(openLink(format, new URL(`http://localhost/#${fragment}`).hash)).toEqual({
        outcome: 'opened',
        state: { name },
      });
    }),
    { seed: 1 },
  );
});

test('a field that the format does not name stays out of the link', () => {
  const { fragment } = writeLink(format, { name: 'billing', password: 'pencil' });
  expect(Buffer.from(fragment.split('.')[2], 'base64url').toString()).toBe('{"name":"billing"}');
});

test('a link cut off anywhere is called damaged', () => {
  const { fragment } = writeLink(format, { name: 'billing' });
  for (let length = 'share='.length; length < fragment.length; length++) {
    expect(openLink(format, fragment.slice(0, length)).reason).toMatch(/damaged/);
  }
});

test.for([
  ['#share=2.scram.e30', /newer release/],
  ['#share=1.checker.e30', /another tool/],
  ['#share=1.scram.e30', /damaged/],
])('%s is refused with its reason', ([fragment, reason]) => {
  expect(openLink(format, fragment).reason).toMatch(reason);
});

test("a heading's anchor is not a link", () => {
  expect(openLink(format, '#share-a-link')).toEqual({ outcome: 'not-a-link' });
});

test('no link is written that could not be opened', () => {
  expect(writeLink(format, { name: 'x'.repeat(MAX_LINK_CHARACTERS) }).outcome).toBe('refused');
});
