import type { Node } from '../../java/regex/tree.ts';
import { type Span, shifted, textOf } from '../../text/span.ts';
import { capturesOf, type Traced } from '../explain/trace.ts';
import type { Visit } from '../mapper.ts';
import { evaluate } from '../mapper.ts';
import type { Capture, Note, RuleEdit } from '../mapping.ts';
import { compileSslRules } from './mapper.ts';

/** One character of a value, escaped or not. A bare `,` or `+` ends the value. */
export const VALUE_CHARACTER = String.raw`(?:[^,+\\]|\\.)`;

interface Attribute {
  readonly type: string;
  readonly value: Span;
}

const LONGEST_EXAMINED = 10_000;

function attributesOf(name: string): Attribute[] {
  const attribute = new RegExp(`[,+]?([^=,+]*)=(${VALUE_CHARACTER}*)`, 'gys');
  return Array.from(
    name.slice(0, LONGEST_EXAMINED).matchAll(attribute),
    ({ 0: whole, 1: type = '', 2: value = '', index }) => {
      const end = index + whole.length;
      return { type, value: { start: end - value.length, end } };
    },
  );
}

/** The well-known ways in which an SSL rule does other than its author meant, where they strike this name. */
export function sslTraps(traced: Traced): Note[] {
  const { name, verdict, visits } = traced;
  const attributes = attributesOf(name);
  const last = visits.at(-1);
  if (verdict.outcome === 'no-match') return notFirst(traced, attributes);
  if (verdict.outcome !== 'mapped' || last === undefined) return [];
  if (last.rule.isDefault) {
    const message =
      'DEFAULT keeps the whole subject. ACLs and `super.users` must hold exactly this text, not the CN alone.';
    return [
      ...notFirst(traced, attributes),
      { id: 'whole-subject', severity: 'info', ...last.rule.span, message },
    ];
  }
  const used = new Set(last.rewritten?.pieces.map((piece) => piece.from === 'group' && piece.group));
  const captures = capturesOf(last).filter(({ group }) => used.has(group));
  const firstOf = (trap: CaptureTrap): Note[] => {
    for (const capture of captures) {
      const attribute = attributes.find(
        ({ value }) => value.start <= capture.end && capture.end <= value.end,
      );
      const note = attribute && trap({ ...traced, visit: last, attributes, captures }, capture, attribute);
      if (note) return [note];
    }
    return [];
  };
  return [...searchedAgain(traced, last), ...firstOf(cutShort), ...firstOf(laterAttribute)];
}

/** Keeps a fix only if, with it, the same rule gives a name that `isRight`. */
function proven(
  { ruleSet: { text }, name, budget }: Traced,
  rule: number,
  fix: RuleEdit,
  isRight: (mapped: string) => boolean,
): RuleEdit | undefined {
  const verdict = compileSslRules(text.slice(0, fix.start) + fix.text + text.slice(fix.end)).map(
    name,
    budget,
  );
  return verdict.outcome === 'mapped' && verdict.rule === rule && isRight(verdict.name) ? fix : undefined;
}

/** Kafka tests the whole name, but then replaces every match that a search finds (Rule.apply). */
function searchedAgain(traced: Traced, { rule: { filter, filterRegex }, rewritten }: Visit): Note[] {
  if (!filter || !filterRegex || !rewritten) return [];
  const kept = rewritten.pieces.find(({ from }) => from === 'input');
  const times = rewritten.matches.length;
  const writesAgain =
    times > 1 &&
    (rewritten.matches[1]?.[0].start !== traced.name.length ||
      rewritten.pieces.some(({ from }) => from === 'replacement'));
  if (!kept && !writesAgain) return [];
  const { source, tree } = filterRegex;
  const text = tree.kind === 'choice' ? `^(?:${source})$` : `^${source.replace(/^\^|(?<!\\)\$$/g, '')}$`;
  const fix = proven(
    traced,
    traced.visits.length - 1,
    { ...filter, text, label: 'Anchor the pattern' },
    (mapped) => mapped !== traced.visits.at(-1)?.output,
  );
  const [id, effect] = kept
    ? ['text-kept', `No match covers \`${kept.text}\`, so it stays in the name.`]
    : ['replaced-twice', `This pattern matches ${times} times, counting an empty match at the end, if any.`];
  const message = `Once the whole name matches, Kafka searches it afresh and replaces each match. ${effect}`;
  return [{ id, severity: 'warning', ...filter, message, fix }];
}

function notFirst(traced: Traced, attributes: readonly Attribute[]): Note[] {
  const first = attributes[0]?.type;
  for (const [index, { rule }] of traced.visits.entries()) {
    const [opening, type] = /^\^?(?=([A-Z]+)=)/.exec(rule.filterRegex?.source ?? '') ?? [];
    if (
      !rule.filter ||
      opening === undefined ||
      type === first ||
      !attributes.some((other) => other.type === type)
    )
      continue;
    const { start } = rule.filter;
    const cause =
      first === '1.2.840.113549.1.9.1'
        ? 'the e-mail address, which Java prints as a number and hex'
        : `\`${first}=\``;
    const message = `The rule needs \`${type}=\` first, but the name that Kafka sees begins with ${cause}.`;
    const edit = {
      start,
      end: start + opening.length,
      text: `^(?:${VALUE_CHARACTER}*[,+])*?`,
      label: `Find ${type} anywhere`,
    };
    const span = { start, end: edit.end + `${type}=`.length };
    return [
      {
        id: 'attribute-not-first',
        severity: 'warning',
        ...span,
        message,
        fix: proven(traced, index, edit, () => true),
      },
    ];
  }
  return [];
}

interface Applied extends Traced {
  readonly visit: Visit;
  readonly attributes: readonly Attribute[];
  /** Those that the result uses. */
  readonly captures: readonly Capture[];
}

/** Looks at a capture, and the attribute in whose value it ends. */
type CaptureTrap = (applied: Applied, capture: Capture, attribute: Attribute) => Note | undefined;

/** Warns only on evidence: another subject, different in the part that was cut off, gets the same principal. */
const cutShort: CaptureTrap = (applied, capture, { value }) => {
  const { ruleSet, name, visit, visits, budget } = applied;
  const letter = name.slice(capture.end, value.end).search(/[a-z\d][^a-z\d]*$/i);
  if (letter < 0) return undefined;
  const at = capture.end + letter;
  const twin = name.slice(0, at) + neighbourOf(name.charAt(at)) + name.slice(at + 1);
  const verdict = evaluate(ruleSet, twin, budget);
  if (verdict.outcome !== 'mapped' || verdict.name !== visit.output) return undefined;
  const span = groupSpan(visit, capture);
  const whole = textOf(name, value);
  const stop = name.charAt(capture.end);
  const [id, how] = /^\\?,/.test(name.slice(capture.end))
    ? ['cut-at-escaped-comma', 'stops at the escaped comma in']
    : [
        'value-cut-short',
        capture.text.length === 1 ? 'takes only one character of' : `stops at the \`${stop}\` in`,
      ];
  const message = `Group ${capture.group} ${how} \`${whole}\`, so \`${twin}\` gets the same principal.`;
  const edit = {
    ...span,
    text: `(${capture.name ? `?<${capture.name}>` : ''}${VALUE_CHARACTER}+)`,
    label: 'Capture the whole value',
  };
  const fix = proven(applied, visits.length - 1, edit, (mapped) =>
    mapped.toLowerCase().includes(whole.toLowerCase()),
  );
  return { id, severity: 'warning', ...span, message, fix };
};

/** Another character of the same sort. */
function neighbourOf(character: string): string {
  return String.fromCharCode(character.charCodeAt(0) + (/[z9]/i.test(character) ? -1 : 1));
}

const laterAttribute: CaptureTrap = ({ name, visit, attributes, captures }, capture, attribute) => {
  const first = attributes.find(({ type }) => type === attribute.type);
  const isUsed = captures.some(
    ({ start, end }) => first && start < first.value.end && end > first.value.start,
  );
  if (first === undefined || first === attribute || isUsed) return undefined;
  const message = `The name has more than one ${first.type}. Group ${capture.group} takes \`${capture.text}\`, not the first, \`${textOf(name, first.value)}\`.`;
  return { id: 'later-attribute', severity: 'warning', ...groupSpan(visit, capture), message };
};

function groupSpan({ rule: { span, filter, filterRegex } }: Visit, { group }: Capture): Span {
  const node = filterRegex && findGroup(filterRegex.tree, group);
  return node && filter ? shifted(node, filter.start) : span;
}

function findGroup(node: Node, group: number): Node | undefined {
  if (node.kind === 'group' && node.group === group) return node;
  if ('body' in node) return findGroup(node.body, group);
  const children = node.kind === 'sequence' ? node.items : node.kind === 'choice' ? node.options : [];
  return children.map((child) => findGroup(child, group)).find((found) => found !== undefined);
}
