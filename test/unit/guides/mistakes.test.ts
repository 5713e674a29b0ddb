import { expect, test } from 'vitest';
import { diagnose } from '../../../src/core/check/diagnose.ts';
import { readGuides } from '../../support/guides.ts';

const mistakes = readGuides().flatMap(({ id, parts }) =>
  parts.filter(({ kind }) => kind === 'mistake').map((part) => ({ id, ...part })),
);

test.for(mistakes)('the checker catches $finding in $id', async ({ text, finding }) => {
  expect((await diagnose(text)).findings.map(({ id }) => id)).toContain(finding);
});
