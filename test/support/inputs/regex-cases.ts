import { type Dice, diceFor } from './dice.ts';

const words = (list: TemplateStringsArray) => list.raw[0].trim().split(/\s+/);

const QUANTIFIERS = words`* + ? {2} {0,2} {1,} {1,3} {0} {0,1} {2,}`;
const OPENINGS = words`( ( ( ( (?: (?: (?> (?= (?! (?<= (?<! (?i: (?iu: (?<n>`;
const FLAGS = words`(?i) (?iu) (?s) (?m) (?d) (?x) (?U) (?-i) (?md) (?iU)`;
const ATOMS = words`a a a b b , . . [ab] [^a] \w \W \d \s \1 \2 \k<n> ^ $ \b \B \A \z \Z \G \R A é ß k 😀 \p{L} \P{Lu} \Qa,\E`;
const MEMBERS = words`a b a-c A-Z , \d \w \W é k ^ - & && && ] \p{Lu} \x61 \v 😀 à-ÿ \Q]\E #`;
const DEBRIS = [
  ...words`( ) ( ) [ ] [ ] [^ { } {1 {2,1} {9999999999} , * + ? | \ \ - && & # < > = ! : (? (?< (?x) (?x) (?i 0 1 7 a b g`,
  ...words`\Q \E \p \p{ \P{L} \pL \p{Is \p{In \p{sc= Latin Greek \x \x{ 110000 \u 00 d83d \ude00 \0 \c \k \k< \b{ \y \v 😀`,
  ' ',
  ' ',
  '\n',
];

export const quantifier = (dice: Dice) => dice.pick(QUANTIFIERS) + dice.pick(['', '', '', '?', '+']);

function characterClass(dice: Dice, depth: number): string {
  const member = () => (depth > 0 && dice.percent(15) ? characterClass(dice, depth - 1) : dice.pick(MEMBERS));
  return `[${dice.percent(25) ? '^' : ''}${dice.some(1, 5, member).join('')}]`;
}

/** A pattern that is free of any text, over few letters, so that it backtracks a lot. */
export function freePattern(dice: Dice, depth = 3): string {
  const atom = () => {
    if (depth > 0 && dice.percent(45)) return `${dice.pick(OPENINGS)}${freePattern(dice, depth - 1)})`;
    if (dice.percent(8)) return characterClass(dice, 1);
    return dice.pick(dice.percent(50) ? ['a', 'b', '.'] : ATOMS);
  };
  const item = () =>
    dice.percent(4) ? dice.pick(FLAGS) : atom() + (dice.percent(45) ? quantifier(dice) : '');
  const option = () => dice.some(dice.percent(8) ? 0 : 1, 3, item).join('');
  return dice.some(1, dice.percent(30) ? 3 : 1, option).join('|');
}

/** Scraps of syntax in any order, which Java mostly refuses. */
export const debris = (dice: Dice) => dice.some(1, 7, () => dice.pick(DEBRIS)).join('');

const LETTERS = [...'aaaaabbb,', ...'AB1 _-&]éÉßẞk\u212a\u0301😀\n\r\u0085', '\r\n'];

export const freeText = (dice: Dice) => {
  const letters = dice.percent(55) ? LETTERS.slice(0, 9) : LETTERS;
  return dice.some(0, 9, () => dice.pick(letters)).join('');
};

export function regexCases(seed: number, count: number) {
  const dice = diceFor(seed);
  const makers = [
    () => freePattern(dice),
    () => freePattern(dice, 2),
    () => freePattern(dice, 1),
    () => dice.pick(['', '', ...FLAGS]) + characterClass(dice, 2),
    () => debris(dice),
  ];
  return Array.from({ length: count }, () => ({ pattern: dice.pick(makers)(), text: freeText(dice) }));
}

const CLASSES: [string, RegExp][] = [
  ['.', /./],
  ['[^,]', /[^,]/],
  [String.raw`(?:\\.|[^,\\])`, /[^,]/],
  [String.raw`\w`, /\w/],
  [String.raw`\S`, /\S/],
  [String.raw`(?U:\w)`, /[\p{L}\d]/u],
  [String.raw`\p{Alnum}`, /[a-z\d]/i],
  [String.raw`\p{L}`, /\p{L}/u],
  [String.raw`\p{IsLatin}`, /[a-zé]/i],
  [String.raw`\p{InBasicLatin}`, /[ -~]/],
  [String.raw`\p{javaLetterOrDigit}`, /[\p{L}\d]/u],
  [String.raw`[\p{Graph}&&[^=]]`, /[!-<>-~]/],
  ['[a-z[A-Z][0-9]-]', /[a-z\d-]/i],
  ['(?i:[a-z])', /[a-z]/i],
  ['(.)', /./],
  ['([^=]|=)', /./],
];

function chunkPattern(dice: Dice, chunk: string) {
  const literal = chunk.replace(/[^\w ,=@\x80-\uffff]/g, '\\$&');
  const { length } = [...chunk];
  const fitting = CLASSES.filter(([, members]) => [...chunk].every((character) => members.test(character)));
  if (fitting.length > 0 && dice.percent(55)) {
    const count = dice.pick(['*', '+', '*', '+', `{${length}}`, `{0,${length + 1}}`]);
    return dice.pick(fitting)[0] + count + dice.pick(['', '', '', '?', '?', '+']);
  }
  if (dice.percent(65)) return literal;
  return dice.pick([
    `\\Q${chunk}\\E`,
    `(?iu:${literal.toLowerCase()})`,
    `(?=${literal}).{${length}}`,
    `.{${length}}(?<=${literal})`,
    `(?!x)(?:x|${literal})`,
    `(?x: ${literal} )`,
    `(${literal})\\1?`,
    `(?:${freePattern(dice, 1)})?${literal}`,
  ]);
}

/** A pattern made from a text, piece by piece, so that it is likely to match it. */
export function patternAround(dice: Dice, text: string) {
  const chunks = text.match(dice.pick([/[^,=@]+|./gsu, /[^,]+|,/gsu, /.{1,9}/gsu])) ?? [];
  const kept = dice.percent(40) ? chunks.slice(0, 1 + dice.below(chunks.length)) : chunks;
  const parts = kept.map((chunk, index) => {
    const pattern = chunkPattern(dice, chunk);
    if (dice.percent(60)) return pattern;
    const group = `${dice.pick(['(', '(', '(', '(?>', `(?<g${index}>`])}${pattern})`;
    return dice.percent(12) ? group + dice.pick(['?', '+', '*?', '{1,2}', '++']) : group;
  });
  const tail = kept.length < chunks.length ? dice.pick(['.*', '.*', '.*?', '(.*)']) : '';
  return dice.pick(['', '^', '^', '(?i)', '\\A']) + parts.join('') + tail + dice.pick(['', '$', '$', '\\z']);
}
