import { expect, test } from 'vitest';
import { loadRenderer } from '../../../src/core/setup/clients/load.ts';
import { resolveBrokerDraft } from '../../../src/core/setup/form/broker/resolve.ts';
import { resolveDraft } from '../../../src/core/setup/form/resolve.ts';
import { freePort } from '../../support/ports.ts';
import { outputsOf, startBundle } from '../harness/bundle.ts';

test('the zip of an untouched form starts a cluster, which its client reaches', async () => {
  const draft = {
    addresses: `localhost:${await freePort()}`,
    'controller-port': String(await freePort()),
    'inter-broker-port': String(await freePort()),
  };
  const { setup } = resolveBrokerDraft(draft, resolveDraft(draft).setup);
  const client = outputsOf((await loadRenderer('java'))(setup));
  await using cluster = await startBundle(setup, { client });
  expect(cluster.transcript).toMatch(/^hello$/m);
});
