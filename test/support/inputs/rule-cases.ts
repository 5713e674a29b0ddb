import { type Dice, diceFor } from './dice.ts';
import { debris, freePattern, freeText, patternAround } from './regex-cases.ts';

const TYPES = ['CN', 'CN', 'OU', 'O', 'DC', 'UID', 'C', '1.2.840.113549.1.9.1'];
const VALUES = [
  ...['billing', 'pay-api', 'Pay-Admin', 'kafka-1.prod.example.com', 'Data Platform', 'ID', 'etl_7', ''],
  ...['Acme\\, Inc.', 'a\\+b\\=c', 'back\\\\', 'spiffe://lab/ns/etl', 'ops@example.com', '#1603614062'],
  ...['Café', 'Straße', 'İzmir', 'ΟΔΟΣ', '東京', 'ship😀', '$1'],
];

function subjectName(dice: Dice) {
  const attribute = () => `${dice.pick(TYPES)}=${dice.pick(VALUES)}`;
  return dice.some(1, 4, () => (dice.percent(10) ? `${attribute()}+${attribute()}` : attribute())).join(',');
}

const USUAL_PARTS = ['$1', '$1', '$2', '$0', '-', 'svc', 'É', '\\$'];
const ODD_PARTS = [
  '$3',
  '$9',
  '$12',
  '$01',
  '${g0}',
  '${g2}',
  '${',
  '${1a}',
  '${g',
  '$',
  '$$1',
  '\\\\',
  '\\',
  ',',
  '@',
  '\\/',
  '$9999999999',
];

const replacement = (dice: Dice) =>
  dice.some(dice.percent(5) ? 0 : 1, 3, () => dice.pick(dice.percent(88) ? USUAL_PARTS : ODD_PARTS)).join('');

const SLIPS = [...'/,\\"lLg()[]:$ \n\r\t\u0001\u0085\u2028\ufeff', 'DEFAULT', 'RULE:', ''];

/** Joins rules, and now and then lets a finger slip. */
function joined(dice: Dice, rules: string[]) {
  const separator = () =>
    dice.percent(90) ? dice.pick([',', ',', ', ', ',\n  ']) : dice.pick(['\n', '\r\n', ' ', ',,', ' , ']);
  let text = rules.reduce((before, rule) => before + separator() + rule);
  while (dice.percent(12)) {
    const at = dice.pick([0, text.length, dice.below(text.length), dice.below(text.length)]);
    text = text.slice(0, at) + dice.pick(SLIPS) + text.slice(at + dice.below(2));
  }
  return dice.percent(1) ? dice.pick(['', ' ', ',']) : text;
}

function patternFor(dice: Dice, text: string) {
  if (dice.percent(88)) return patternAround(dice, text);
  return dice.percent(75) ? `${freePattern(dice, 2)}.*` : debris(dice);
}

export function sslCases(seed: number, count: number) {
  const dice = diceFor(seed);
  return Array.from({ length: count }, () => {
    const name = dice.percent(90) ? subjectName(dice) : freeText(dice);
    const rule = () => {
      const pattern = patternFor(dice, dice.percent(75) ? name : subjectName(dice));
      return `RULE:${pattern}/${replacement(dice)}/${dice.pick(['', '', 'L', 'U'])}`;
    };
    return {
      rules: joined(dice, [...dice.some(1, 3, rule), ...(dice.percent(25) ? ['DEFAULT'] : [])]),
      name,
    };
  });
}

const REALMS = ['EXAMPLE.COM', 'EXAMPLE.COM', 'CORP.EXAMPLE', 'example.com', ''];
const PRIMARIES = ['kafka', 'billing', 'App-Billing', 'etl_7', 'Café', 'Straße', 'a$1', ''];
const FORMATS = [
  '$1',
  '$1',
  '$1',
  '$1@$0',
  '$1@$0',
  '$0.$1',
  '$1-$2',
  '$2',
  '$1/$2@$0',
  'svc',
  '',
  '$x',
  '$01',
  '$9999999999',
];
const FILTERS = [
  '.*',
  '.*@EXAMPLE\\.COM',
  '[a-z]++.*',
  '\\p{L}+',
  'kafka.*|billing.*',
  '\\QApp-\\E.*',
  '[\\w&&[^_]]*',
  '.{1,3}',
  '(a|b)',
];

function kerberosRule(dice: Dice, [realm, primary, host]: string[]) {
  const format = dice.pick(dice.percent(75) ? FORMATS.slice(0, 6) : FORMATS);
  const input = format.replace(/\$(\d)/g, (_, index) => [realm, primary, host][index] ?? '');
  const count = dice.percent(80) ? (host ? 2 : 1) : dice.pick([1, 2, 1, 2, 1, 2, 0, 3, '01', '', 9999999999]);
  const filter = dice.percent(45) ? `(${dice.pick(dice.percent(90) ? FILTERS.slice(0, 7) : FILTERS)})` : '';
  const search = dice.percent(30) ? dice.pick(['@.*', '.*', '[^a-z]', '']) : patternFor(dice, input);
  const withoutCommas = dice.percent(92)
    ? search.replace(/\{\d+,\d*\}/g, '*').replaceAll(',', '\\x2C')
    : search;
  const to = dice.percent(30) ? '' : replacement(dice);
  const substitution = dice.percent(75) ? `s/${withoutCommas}/${to}/${dice.pick(['', 'g'])}` : '';
  return `RULE:[${count}:${format}]${filter}${substitution}${dice.pick(['', '', '/', '/L', 'L', '/U'])}`;
}

export function kerberosCases(seed: number, count: number) {
  const dice = diceFor(seed);
  return Array.from({ length: count }, () => {
    const parts = [dice.pick(REALMS), dice.pick(PRIMARIES), dice.pick(['', '', 'b1.example.com', 'Host-2'])];
    const [realm, primary, host] = parts;
    const usual = `${primary}${host && `/${host}`}@${realm}`;
    const name = dice.percent(95)
      ? usual
      : dice.pick([primary, `${primary}/${host}`, `a/b/${usual}`, `${usual}@X`, `${primary}/@${realm}`]);
    const rules = dice.some(1, 3, () => (dice.percent(18) ? 'DEFAULT' : kerberosRule(dice, parts)));
    return { rules: joined(dice, rules), realm: dice.pick(REALMS), name };
  });
}
