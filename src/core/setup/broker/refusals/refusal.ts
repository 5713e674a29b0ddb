import type { ClusterSetup } from '../../model.ts';
import type { Refusal } from '../../output.ts';
import { jaasFile, principal, scramPasswords, superUserPasswords, userNames } from './logins.ts';
import { paths, ports } from './places.ts';
import { commonNames, storeFiles, storePasswords, trust } from './stores.ts';

const CHECKS = [
  trust,
  ports,
  paths,
  storeFiles,
  storePasswords,
  commonNames,
  superUserPasswords,
  userNames,
  scramPasswords,
  jaasFile,
  principal,
];

export function brokerRefusal(setup: ClusterSetup): Refusal | undefined {
  for (const check of CHECKS) {
    const fault = check(setup);
    if (fault) return { outcome: 'refused', reason: fault[0], remedy: fault[1] };
  }
  return undefined;
}
