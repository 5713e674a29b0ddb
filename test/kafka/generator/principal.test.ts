import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shlex';
import { expect } from 'vitest';
import { CERTIFICATE_RULES } from '../harness/cluster.ts';
import { copyFromPage, ROUND_TRIP, runCopied, test } from './from-the-page.ts';

test.for([
  ['a rule', '/CN=Payment-App'],
  ['DEFAULT', '/C=DE/O=Acme, Inc./CN=payments/emailAddress=payments@example.com'],
])(
  'the broker logs the principal that the mapping tool shows, by %s',
  async ([, subject], { open, cluster }) => {
    const path = join(cluster.path, `${crypto.randomUUID()}.pem`);
    await cluster.mustShell(
      `openssl req -newkey rsa:2048 -nodes -subj ${quote(subject)} -keyout ${path}.key |
       openssl x509 -req -CA certs/ca.pem -CAkey certs/ca.key -out ${path}`,
    );
    const keyStore = { type: 'PEM', certificatePath: path, keyPath: `${path}.key` } as const;
    const setup = cluster.clientSetup('mTLS', { keyStore });
    await runCopied(await copyFromPage(open, setup), ROUND_TRIP, setup, cluster);
    const audit = new RegExp(`Principal = (User:.*) is Denied .* Topic:LITERAL:${setup.topic}`);
    const [, logged] = await cluster.server.waitFor(audit);

    const page = await open('/tools/principal-mapping/');
    await page.getByLabel('Mapping rules', { exact: true }).fill(CERTIFICATE_RULES);
    await page.getByLabel('Certificate or subject name', { exact: true }).fill(readFileSync(path, 'utf8'));
    await expect
      .poll(() => page.locator('.lab-verdict-headline').innerText(), { timeout: 15_000 })
      .toBe(logged);
  },
);
