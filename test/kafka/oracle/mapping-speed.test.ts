import { expect, test } from 'vitest';
import { compileSslRules } from '../../../src/core/principal/ssl/mapper.ts';
import { cpuMillis } from '../../support/cpu-time.ts';
import { mappingWorkload } from '../../support/mapping-workload.ts';
import { askKafka } from './ask-kafka.ts';

const ROUNDS = 30;

test("10,000 names through five rules take at most three times as long as in Kafka's mapper", async ({
  annotate,
}) => {
  const { rules, names } = mappingWorkload();
  const [kafka] = await askKafka('MapPrincipal', [{ rules, names, rounds: ROUNDS }], { jvmOptions: [] });
  const mapper = compileSslRules(rules);
  const times = Array.from({ length: ROUNDS }, () =>
    cpuMillis(() => names.map((name) => mapper.map(name).outcome)),
  );
  const ours = Math.min(...times);
  await annotate(
    `ours ${ours.toFixed(1)} ms, Kafka ${kafka.toFixed(1)} ms: the fastest of ${ROUNDS} rounds each`,
  );
  expect(ours).toBeLessThan(3 * kafka);
});
