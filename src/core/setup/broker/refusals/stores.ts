import type { ClusterSetup } from '../../model.ts';
import { authorityFiles, identitiesOf, storesOf } from '../stores.ts';
import { type Fault, firstRepeat } from './fault.ts';

export function trust({ security }: ClusterSetup): Fault | undefined {
  if (security.protocol === 'SASL_PLAINTEXT' || security.trust.type !== 'system') return undefined;
  return [
    'The brokers’ certificates come from a development authority, which is not among the public ones.',
    'Have the client trust a CA file or a trust store: the script makes it.',
  ];
}

export function storeFiles(setup: ClusterSetup): Fault | undefined {
  const { certificate, key } = authorityFiles(setup);
  const written = storesOf(setup)
    .filter(
      ({ type, identity, paths }) => !(type === 'PEM' && identity === undefined && paths[0] === certificate),
    )
    .flatMap((store) => [...new Set(store.paths)]);
  const clash = firstRepeat([certificate, key, ...written].map((path) => path.replace(/^\.\//, '')));
  return clash ? [`Two stores would be written to \`${clash}\`.`, 'Give each its own file.'] : undefined;
}

export function storePasswords(setup: ClusterSetup): Fault | undefined {
  const passwords = storesOf(setup).flatMap(({ secrets }) => secrets.map(({ value }) => value));
  if (passwords.every((password) => /^[!-~][ -~]{4,}[!-~]$/.test(password))) return undefined;
  return [
    '`keytool` needs six characters in a store’s password, Java needs ASCII, and Kafka drops a space at either end.',
    'Give each store a password that meets all three.',
  ];
}

export function commonNames(setup: ClusterSetup): Fault | undefined {
  const names = identitiesOf(setup).map(({ commonName }) => commonName);
  const odd = names.find((name) => !/^[\w@.-](?:[\w@. -]{0,62}[\w@.-])?$/.test(name));
  if (odd !== undefined) {
    return [
      `\`${odd}\` cannot be the name in a development certificate.`,
      'Use up to 64 ASCII letters, digits, inner spaces and `_ @ . -`.',
    ];
  }
  const clash = firstRepeat(names);
  return clash
    ? [
        `Two certificates would be named \`${clash}\`, and share their rights.`,
        'Rename the client or the admin.',
      ]
    : undefined;
}
