import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from './paths.ts';

const pathOf = (name: string) => join(ROOT, 'test/recorded', `${name}.jsonl`);

/** Answers that real Kafka gave, for tests that run without Java. */
export function recorded(name: string) {
  return readFileSync(pathOf(name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Java's maps come out in another order on each run. */
function withSortedKeys(_key: string, value: unknown) {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Fails where the recording is no longer what Kafka answers. `npm run test:kafka -- -u` records anew. */
export async function expectRecording(name: string, rows: unknown[]) {
  await expect(`${rows.map((row) => JSON.stringify(row, withSortedKeys)).join('\n')}\n`).toMatchFileSnapshot(
    pathOf(name),
  );
}
