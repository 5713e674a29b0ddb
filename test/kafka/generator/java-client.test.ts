import { describe, expect } from 'vitest';
import { LATEST_KAFKA } from '../../../src/core/facts/versions.ts';
import { encodeProperty } from '../../../src/core/java/properties/encode.ts';
import { combinationOf, type Run, testedRuns } from '../../../src/core/setup/clients/matrix/runs.ts';
import { KAFKA_MECHANISMS } from '../../../src/core/setup/login.ts';
import { setupFor, withLogin, withWrongCredential } from '../clients/setup-for.ts';
import { type Cluster, USER_WITHOUT_ACLS } from '../harness/cluster.ts';
import { CONNECTION_TEST, copyFromPage, ROUND_TRIP, runCopied, test } from './from-the-page.ts';

const RUNS = testedRuns('java');

async function connects(setup, open, cluster: Cluster, options = {}) {
  const copied = await copyFromPage(open, setup, options);
  const { code, output } = await runCopied(copied, CONNECTION_TEST, setup, cluster);
  expect(code, output).toBe(0);
  return copied;
}

describe('what Copy gives produces and consumes', () => {
  async function producesAndConsumes({ client: _, ...combination }: Run, open, cluster: Cluster) {
    const setup = setupFor(combination, cluster);
    expect(combinationOf(setup)).toEqual(combination);
    const { stdout, output } = await runCopied(await copyFromPage(open, setup), ROUND_TRIP, setup, cluster);
    expect(stdout, output).toMatch(/^hello$/m);
    expect(output).not.toMatch(/deprecated/i);
  }

  for (const run of RUNS) {
    const title = `${run.mechanism} (${run.credential}), trust ${run.trust}, secrets in ${run.secrets}, on ${run.kafkaVersion}`;
    if (run.kafkaVersion === LATEST_KAFKA)
      test(title, ({ open, cluster }) => producesAndConsumes(run, open, cluster));
    else test(title, ({ open, oldestCluster }) => producesAndConsumes(run, open, oldestCluster));
  }
});

describe.for(KAFKA_MECHANISMS.filter((each) => each !== 'mTLS'))(
  '%s in a JAAS file connects',
  (mechanism) => {
    async function connectsWithFile(open, cluster: Cluster) {
      const usual = cluster.clientSetup(mechanism);
      // The usual password holds `${…}`, which no JAAS file can.
      const { name: username, password } = USER_WITHOUT_ACLS;
      const setup = 'password' in usual.security.login ? withLogin(usual, { username, password }) : usual;
      const copied = await connects(setup, open, cluster, { jaasFile: true });
      expect(copied['client.properties']).not.toContain('sasl.jaas.config');
    }

    test('on 4.4', ({ open, cluster }) => connectsWithFile(open, cluster));
    test('on 3.9', ({ open, oldestCluster }) => connectsWithFile(open, oldestCluster));
  },
);

describe('the connection test passes', () => {
  test('with key and certificate in one PEM file', async ({ open, cluster }) => {
    await connects(
      cluster.clientSetup('mTLS', { keyStore: cluster.keyStores['one-file-PEM'] }),
      open,
      cluster,
    );
  });

  test('with ticket renewal settings', async ({ open, cluster }) => {
    const renewal = { windowFactor: 0.6, jitter: 0.1, minTimeBeforeReloginMs: 30_000 };
    const copied = await connects(withLogin(cluster.clientSetup('GSSAPI'), { renewal }), open, cluster);
    expect(copied['client.properties']).toContain('sasl.kerberos.ticket.renew.window.factor=0.6');
  });

  test('with the OAuth secret in the environment', async ({ open, cluster }) => {
    await connects(
      { ...cluster.clientSetup('OAUTHBEARER'), secrets: { heldIn: 'environment' } },
      open,
      cluster,
    );
  });

  test('with spaces at the ends of the password, wherever it is held', async ({ open, cluster }) => {
    const login = { username: 'spaces', password: String.raw`  "a\\b\" $x;#'é😀 \ ` };
    cluster.write('spaces.properties', encodeProperty('SCRAM-SHA-256', `password=${login.password}`));
    await cluster.mustShell(
      `kafka-configs.sh ${cluster.adminOptions} --alter --user spaces --add-config-file spaces.properties`,
    );
    const setup = withLogin(cluster.clientSetup('SCRAM-SHA-256'), login);
    await connects(setup, open, cluster);
    await connects(setup, open, cluster, { jaasFile: true });
    await connects({ ...setup, secrets: { heldIn: 'environment' } }, open, cluster);
    await connects({ ...setup, secrets: { heldIn: 'files', directory: 'secrets' } }, open, cluster);
  });
});

describe('the connection test fails with a wrong credential', () => {
  const REFUSALS = {
    'SCRAM-SHA-512': /invalid credentials with SASL mechanism SCRAM-SHA-512/,
    'SCRAM-SHA-256': /invalid credentials with SASL mechanism SCRAM-SHA-256/,
    PLAIN: /Invalid username or password/,
    mTLS: /certificate_unknown|bad_certificate/,
    OAUTHBEARER: /invalid_client/,
    GSSAPI: /Checksum failed/,
  };

  test.for(KAFKA_MECHANISMS)('%s', async (mechanism, { open, cluster }) => {
    const run = RUNS.find((each) => each.mechanism === mechanism);
    const setup = withWrongCredential(setupFor(run, cluster), run, cluster);
    const { code, output } = await runCopied(
      await copyFromPage(open, setup),
      CONNECTION_TEST,
      setup,
      cluster,
    );
    expect(output).toMatch(REFUSALS[mechanism]);
    expect(code).toBe(1);
  });
});
