import { diceFor } from './dice.ts';

const TYPES = ['CN', 'CN', 'OU', 'OU', 'O', 'DC', 'C', '2.5.4.5', '2.5.4.55'];
const SCRAPS = [
  'billing',
  'Pay-API',
  'é',
  ' ',
  '\n',
  '\\\r',
  '\\,',
  '\\+',
  '\\\\',
  '\\,CN\\=admin',
  '\\+OU\\=ops',
  '$1',
  '/',
  '😀',
];
const SEPARATORS = ['+', '-', '/', '\\', '$1', '7', '${env:X}', '', ',', '@'];

/** Subjects built from known attributes, each with a choice among them and the name that the choice should give. */
export function exampleCases(seed: number, count: number) {
  const dice = diceFor(seed);
  return Array.from({ length: count }, () => {
    const attribute = () => ({
      type: dice.pick(TYPES),
      value: dice.some(0, 3, () => dice.pick(SCRAPS)).join(''),
    });
    const held = dice.some(1, 7, attribute);
    const name = held
      .map(({ type, value }) => `${type}=${value}`)
      .reduce((before, next) => before + dice.pick([',', ',', '+']) + next);
    const attributes = dice.some(1, 3, () => ({
      type: dice.pick(held).type,
      occurrence: dice.pick([0, 0, 0, 0, 0, 1, 2]),
    }));
    const example = {
      attributes,
      separator: dice.pick(SEPARATORS),
      caseChange: dice.pick([undefined, 'lower']),
    };
    const values = attributes.map(
      ({ type, occurrence }) =>
        held.filter((other) => other.type === type && other.value !== '')[occurrence]?.value,
    );
    const joined = values.join(example.separator);
    const expected = values.includes(undefined)
      ? { outcome: 'no-match' }
      : { outcome: 'mapped', name: example.caseChange ? joined.toLowerCase() : joined };
    return { example, name, expected };
  });
}
