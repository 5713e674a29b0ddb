import { finish } from '../../steps.ts';
import type { Marker, Span } from '../../text/span.ts';
import { whyUnreachable } from '../batch/unreachable.ts';
import { ruleNotes } from '../explain/rule-notes.ts';
import { compileKerberosRules } from '../kerberos/mapper.ts';
import type { RuleKind } from '../mapping.ts';
import { compileSslRules } from '../ssl/mapper.ts';
import { syntaxOf } from './syntax-table.ts';
import { ruleTokens } from './tokens.ts';

/** All that is wrong with the rules, whatever the name. */
export function ruleMarkers(kind: RuleKind, text: string): Marker[] {
  const mapper = kind === 'ssl' ? compileSslRules(text) : compileKerberosRules(text, '');
  const { fault, rules } = mapper;
  if (fault?.outcome === 'invalid-rules')
    return [{ ...fault.span, severity: 'error', message: fault.message }];
  if (fault) return [{ start: 0, end: text.length, severity: 'info', message: fault.message }];
  const reasons = finish(whyUnreachable(mapper));
  const unreachable = rules.flatMap(({ span }, index): Marker[] => {
    const message = reasons[index];
    return message === undefined ? [] : [{ ...span, severity: 'warning', message }];
  });
  return [...ruleNotes(mapper).filter(({ id }) => id !== 'unreachable'), ...unreachable];
}

export interface RuleHover extends Span {
  readonly title: string;
  /** Code stands in backticks. It quotes nothing that the reader typed. */
  readonly text: string;
}

export function ruleHover(kind: RuleKind, rules: string, offset: number): RuleHover | undefined {
  const token = ruleTokens(kind, rules).find(({ start, end }) => start <= offset && offset < end);
  if (token === undefined) return undefined;
  const { start, end, topic, group } = token;
  const { name, meaning } = syntaxOf(topic);
  return { start, end, title: group === undefined ? name : `${name} ${group}`, text: meaning };
}
