import { describe, expect } from 'vitest';
import { withLogin } from '../clients/setup-for.ts';
import { type Cluster, OPENID_CLIENTS, test } from '../harness/cluster.ts';
import { startOpenIdProvider } from '../harness/openid-provider.ts';
import { testConnection, unsignedToken } from './logins.ts';

async function expectOnlyGoodTokens(cluster: Cluster) {
  await using otherProvider = await startOpenIdProvider(OPENID_CLIENTS);
  const { release } = cluster;
  const setup = cluster.clientSetup('OAUTHBEARER');
  const attempts = await Promise.all([
    testConnection(setup, { release }),
    testConnection(setup, { release, extra: unsignedToken(cluster) }),
    testConnection(withLogin(setup, { clientId: 'other-audience' }), { release }),
    testConnection(withLogin(setup, { tokenUrl: otherProvider.tokenUrl }), { release }),
  ]);
  const refused = { code: 1, output: expect.stringContaining('{"status":"invalid_token"}') };
  expect(attempts).toMatchObject([{ code: 0 }, refused, refused, refused]);
}

describe('the generated broker', () => {
  test('refuses a token that is unsigned, for another audience, or from another provider', ({ cluster }) =>
    expectOnlyGoodTokens(cluster));

  test('does so on Kafka 3.9 too', ({ oldestCluster }) => expectOnlyGoodTokens(oldestCluster));

  test('lets no one in without a certificate, on any listener that asks for one', async ({ cluster }) => {
    const { clientPort, interBrokerPort, controllerPort } = cluster.setup.broker.nodes[0];
    for (const port of [clientPort, interBrokerPort, controllerPort]) {
      const { output } = await cluster.shell(
        `openssl s_client -connect 127.0.0.1:${port} -CAfile certs/ca.pem -verify_hostname localhost -ign_eof`,
        { timeoutMs: 30_000 },
      );
      expect(output).toContain('Verification: OK');
      expect(output).toMatch(/alert (bad certificate|certificate required)/);
    }
  });
});
