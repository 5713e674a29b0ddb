import { counted } from '../text/counted.ts';
import type { Severity } from '../text/span.ts';
import type { Diagnosis } from './diagnose.ts';

export interface CheckVerdict {
  readonly tone: Severity | 'good' | 'neutral';
  readonly headline: string;
  /** What the headline does not cover. */
  readonly caveat?: string | undefined;
}

/** A diagnosis in one line. It is `good` only where every line was understood. */
export function verdictOf({ findings, parts, configs }: Diagnosis): CheckVerdict {
  const [errors = 0, warnings = 0] = (['error', 'warning'] as const).map(
    (wanted) => findings.filter(({ severity }) => severity === wanted).length,
  );
  const hasUnread = parts.some(({ format }) => format === 'unread');
  const unread = hasUnread ? 'Some lines were not understood, and were not checked.' : undefined;
  if (errors + warnings > 0) {
    const headline = [errors > 0 && counted(errors, 'error'), warnings > 0 && counted(warnings, 'warning')]
      .filter(Boolean)
      .join(', ');
    return { tone: errors > 0 ? 'error' : 'warning', headline, caveat: unread };
  }
  if (parts.length === 0 && findings.length === 0)
    return { tone: 'neutral', headline: 'Nothing to check yet' };
  if (parts.every(({ format }) => format === 'unread' || format === 'log')) {
    return { tone: 'neutral', headline: 'Cannot tell' };
  }
  const isFragment = configs.some((config) => config.isFragment);
  const caveat =
    unread ??
    (isFragment
      ? 'This looks like part of a config, so settings that are missing were not held against it.'
      : undefined);
  return caveat
    ? { tone: 'neutral', headline: 'No fault found in what was read', caveat }
    : {
        tone: 'good',
        headline: 'No fault found',
        caveat: 'Files, passwords and the network are beyond what text can show.',
      };
}
