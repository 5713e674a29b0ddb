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

/** Fails where the recording is no longer what Kafka answers. `npm run test:kafka -- -u` records anew. */
export async function expectRecording(name: string, rows: unknown[]) {
  await expect(`${rows.map((row) => JSON.stringify(row)).join('\n')}\n`).toMatchFileSnapshot(pathOf(name));
}
