import type { Problem } from '../finding.ts';
import type { Setting } from '../model.ts';
import { fillStandIns } from '../readers/jaas-value.ts';
import type { Source } from '../readers/reading.ts';
import { isQuoted } from '../readers/setting.ts';
import { locateInPaste } from '../spelling.ts';
import { jaasProblems } from './jaas-problems.ts';
import { findSlips, isMisread, type Slip, slip, withoutComments } from './jaas-slips.ts';

export function inlineJaasProblems(setting: Setting, source: Source): Problem[] {
  const { jaas, value, spelling } = setting;
  // Quotes around the whole value have a finding of their own.
  if (!jaas || isQuoted(value)) return [];
  if (jaas.outcome === 'parsed' && !jaas.entries.some((option) => isMisread(option, value))) return [];
  const slips = sectionAround(value) ?? findSlips(withoutComments(fillStandIns(value)));
  return jaasProblems(
    slips,
    {
      place: (span) => source.place(locateInPaste(spelling, span)),
      intent: ({ text, ...span }) => ({ kind: 'edit-value', setting, span, text }),
    },
    jaas.outcome === 'invalid' ? jaas : undefined,
  );
}

function sectionAround(value: string): Slip[] | undefined {
  const opening = /^[\w.]+\s*\{\s*/.exec(value)?.[0];
  if (opening === undefined) return undefined;
  const brace = /\}\s*;?$/.exec(value)?.index ?? value.length;
  const start = Math.max(opening.length, value.slice(0, brace).trimEnd().length);
  return [
    slip(
      'section-inline',
      { start: 0, end: opening.length, text: '' },
      { start, end: value.length, text: '' },
    ),
  ];
}
