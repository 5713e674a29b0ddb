import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mappingWorkload } from '../../support/mapping-workload.ts';
import { ROOT } from '../../support/paths.ts';
import { mustRun } from '../../support/process.ts';
import { askKafka } from './ask-kafka.ts';

const ROUNDS = 30;

test('10,000 names through five rules take at most three times as long as in Kafka', async ({ annotate }) => {
  const [kafka] = await askKafka('MapPrincipal', [{ ...mappingWorkload(), rounds: ROUNDS }], {
    jvmOptions: [],
  });
  // In a process of its own, like Kafka's: Vitest turns each use of an import into a getter call.
  const { stdout } = await mustRun(process.execPath, [
    join(ROOT, 'test/support/time-mapping.ts'),
    `${ROUNDS}`,
  ]);
  const ours = Number.parseFloat(stdout);
  await annotate(
    `ours ${ours.toFixed(1)} ms, Kafka ${kafka.toFixed(1)} ms: the fastest of ${ROUNDS} rounds each`,
  );
  expect(ours).toBeLessThan(3 * kafka);
});
