import type { Span } from '../../text/span.ts';
import type { RuleKind } from '../mapping.ts';
import { syntaxOf } from './syntax-table.ts';
import { ruleTokens } from './tokens.ts';

interface RuleHover extends Span {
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
