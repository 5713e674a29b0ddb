import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../../support/paths.ts';
import { mustRun, requireProgram } from '../../support/process.ts';

// From conda-forge, because Debian's librdkafka is too old for SCRAM on Kafka 4 and is built without OIDC.
const PACKAGES = ['kafkacat=1.7.1', 'python-confluent-kafka=2.13.2', 'krb5', 'docker-compose=5.5.1'];

/** Holds kcat, Python with confluent-kafka, MIT Kerberos and docker-compose, in `bin/` and `sbin/`. */
export const NATIVE_HOME = join(CACHE, 'native');

export async function installNativePrograms() {
  const receipt = join(NATIVE_HOME, `installed ${PACKAGES.join(' ')}`);
  if (existsSync(receipt)) return;
  const micromamba = requireProgram('micromamba', 'micromamba, which fetches kcat, librdkafka and a KDC');
  await mustRun(micromamba, ['create', '-q', '-y', '-p', NATIVE_HOME, '-c', 'conda-forge', ...PACKAGES], {
    timeoutMs: 900_000,
  });
  writeFileSync(receipt, '');
}
