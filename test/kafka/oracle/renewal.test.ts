import { expect, test } from 'vitest';
import { diceFor } from '../../support/inputs/dice.ts';
import { expectRecording } from '../../support/recorded.ts';
import { ourRenewalTimes } from '../../support/renewal.ts';
import { askKafka } from './ask-kafka.ts';

test('tickets, tokens and sessions are renewed at the millisecond that Kafka picks', async () => {
  const { below, pick } = diceFor(7);
  const questions = Array.from({ length: 2000 }, () => ({
    seed: below(2 ** 31),
    lifeMs: 1000 * pick([30, 60, 360, 30 + below(900), 30 + below(86_400)]),
    factor: (50 + below(51)) / 100,
    jitter: below(26) / 100,
    minWaitMs: 1000 * pick([60, 30 + below(870)]),
    bufferMs: 1000 * pick([0, 300, below(3600)]),
    maxSessionMs: pick([0, 1000 + below(3_600_000)]),
  }));
  const answers = await askKafka('PlanRenewal', questions);
  const rows = questions.map((question, at) => ({ question, ...answers[at] }));

  for (const { question, draw, times } of rows) {
    expect(ourRenewalTimes(question, draw), JSON.stringify(question)).toEqual(times);
  }
  expect(rows.some(({ times }) => times.ticket === 'never')).toBe(true);
  expect(rows.some(({ question, times }) => times.token > question.lifeMs)).toBe(true);
  await expectRecording('renewal', rows.slice(0, 150));
});
