import { encodeJaasFileValue } from '../../jaas/encode.ts';
import { hostAndPort } from '../address.ts';
import { canReferTo } from '../clients/java/providers.ts';
import type { ClusterSetup } from '../model.ts';
import type { Refusal } from '../output.ts';
import { holdsPlaceholder } from '../placeholder.ts';
import { type Account, clientAccounts, controllerAccounts, interBrokerAccounts } from './accounts.ts';
import { jaasFileSections, plainValue } from './jaas.ts';
import { jvmFlags } from './jvm-flags.ts';
import { accepts, isScram, listenersOf } from './listeners.ts';
import { advertisedAddress, isLoopback, nodesOf } from './nodes.ts';
import { clientName, operatorPrincipals, ruleFault } from './principals.ts';
import { scramMechanisms } from './scripts/users.ts';
import { authorityFiles, identitiesOf, storesOf } from './stores.ts';

type Fault = readonly [reason: string, remedy: string];
type Check = (setup: ClusterSetup) => Fault | undefined;

/** Why the cluster would not start, would be open, or would not let the client in. */
export function brokerRefusal(setup: ClusterSetup): Refusal | undefined {
  const checks: readonly Check[] = [
    ...[trust, ports, storeFiles, storePasswords, commonNames],
    ...[superUserPasswords, userNames, scramPasswords, jaasFile, paths, principal],
  ];
  for (const check of checks) {
    const fault = check(setup);
    if (fault) return { outcome: 'refused', reason: fault[0], remedy: fault[1] };
  }
  return undefined;
}

function trust({ security }: ClusterSetup): Fault | undefined {
  if (security.protocol === 'SASL_PLAINTEXT' || security.trust.type !== 'system') return undefined;
  return [
    'The brokers’ certificates come from a development authority, which is not among the public ones.',
    'Have the client trust a CA file or a trust store: the script makes it.',
  ];
}

function ports(setup: ClusterSetup): Fault | undefined {
  const bound = nodesOf(setup).flatMap((node) =>
    listenersOf(setup).map((listener) => {
      const { host, port } = advertisedAddress(node, listener);
      return hostAndPort({
        host: setup.broker.runtime === 'compose' || isLoopback(host) ? 'localhost' : host,
        port,
      });
    }),
  );
  const clash = firstRepeat(bound);
  return clash
    ? [`Two listeners would share \`${clash}\`.`, 'Give each listener on a machine its own port.']
    : undefined;
}

function storeFiles(setup: ClusterSetup): Fault | undefined {
  const { certificate, key } = authorityFiles(setup);
  const written = storesOf(setup)
    .filter(
      ({ type, identity, paths }) => !(type === 'PEM' && identity === undefined && paths[0] === certificate),
    )
    .flatMap((store) => [...new Set(store.paths)]);
  const clash = firstRepeat([certificate, key, ...written].map((path) => path.replace(/^\.\//, '')));
  return clash ? [`Two stores would be written to \`${clash}\`.`, 'Give each its own file.'] : undefined;
}

function storePasswords(setup: ClusterSetup): Fault | undefined {
  const passwords = storesOf(setup).flatMap(({ secrets }) => secrets.map(({ value }) => value));
  if (passwords.every((password) => /^[!-~][ -~]{4,}[!-~]$/.test(password))) return undefined;
  return [
    '`keytool` needs six characters in a store’s password, Java needs ASCII, and Kafka drops a space at either end.',
    'Give each store a password that meets all three.',
  ];
}

function commonNames(setup: ClusterSetup): Fault | undefined {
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

function superUserPasswords(setup: ClusterSetup): Fault | undefined {
  const empty = operators(setup).find(({ secret }) => secret.value === '' || holdsPlaceholder(secret.value));
  return (
    empty && [
      `\`${empty.name}\` may do anything, and with a placeholder for its password anyone could log in as it.`,
      'Give it a password, or let the nodes log in with certificates.',
    ]
  );
}

function userNames(setup: ClusterSetup): Fault | undefined {
  const clash = firstRepeat([...operators(setup), ...clientAccounts(setup)].map(({ name }) => name));
  if (clash) return [`Two users would be named \`${clash}\`, and share their rights.`, 'Rename one.'];
  const odd = scramAccounts(setup).find(({ name }) => !/^[ -~]+$/.test(name));
  return odd && [`Kafka refuses \`${odd.name}\` over SCRAM, where a name must be ASCII.`, 'Rename the user.'];
}

function scramPasswords(setup: ClusterSetup): Fault | undefined {
  // ConfigCommand matches the password with `.*`, and the arguments of kafka-storage come one to a line.
  const broken = scramAccounts(setup).find(({ secret }) => /^$|[\n\r\u0085\u2028\u2029]/.test(secret.value));
  if (broken) {
    return [
      `Kafka’s commands cannot give \`${broken.name}\` a SCRAM password that is empty or has a line break.`,
      'Change the password.',
    ];
  }
  const formatted = isScram(setup.broker.interBroker.mechanism) ? interBrokerAccounts(setup) : [];
  const split = formatted.find(({ name, secret }) => `${name}${secret.value}`.includes(','));
  return (
    split && [
      `\`${split.name}\` is created by \`kafka-storage format\`, which cannot take a comma in a name or password.`,
      'Leave the comma out. The clients’ passwords may hold one.',
    ]
  );
}

function jaasFile(setup: ClusterSetup): Fault | undefined {
  const remedy = 'Put the JAAS entries in the listeners’ settings instead.';
  const options = nodesOf(setup)
    .flatMap((node) => jaasFileSections(setup, node))
    .flatMap(({ entries }) => entries.flatMap((entry) => entry.options));
  if (setup.secrets.heldIn !== 'config' && options.some(([, value]) => typeof value === 'object')) {
    return ['A JAAS file cannot take a password from the environment or from another file.', remedy];
  }
  for (const [name, value] of options) {
    const text = encodeJaasFileValue(plainValue(value));
    if (text.outcome === 'refused')
      return [`The JAAS file cannot hold this \`${name}\`. ${text.reason}`, remedy];
  }
  return undefined;
}

function paths(setup: ClusterSetup): Fault | undefined {
  const { secrets, broker } = setup;
  if (secrets.heldIn === 'files' && !canReferTo(secrets.directory)) {
    return [
      'A config provider cannot read a path that holds `:` or `}`.',
      'Give the secrets folder another path.',
    ];
  }
  if (broker.runtime === 'download' && broker.dataDirectory.includes(',')) {
    return ['Kafka splits `log.dirs` at each comma.', 'Give the data folder a path without one.'];
  }
  if (accepts(setup, 'OAUTHBEARER') && broker.oauth.jwksUrl.includes(',')) {
    return [
      'Kafka splits its list of allowed URLs at each comma.',
      'Write the comma in the JWKS URL as `%2C`.',
    ];
  }
  const split = jvmFlags(setup, '').find(({ flag }) => /\s/.test(flag));
  return split && [`Kafka’s scripts would split \`${split.flag}\` at the space.`, 'Use a path without one.'];
}

function principal(setup: ClusterSetup): Fault | undefined {
  const name = ruleFault(setup) ?? clientName(setup);
  if (name.outcome !== 'mapped') {
    const what =
      name.outcome === 'invalid-rules'
        ? 'The broker would not start with these mapping rules.'
        : 'The mapping rules give your client no name.';
    return [`${what} ${name.message}`, 'Correct the rules. The principal mapping tool shows each step.'];
  }
  const odd = [name.name, setup.group].find((each) => each.endsWith('*') || each !== each.trim());
  if (setup.broker.authorizer && odd !== undefined) {
    return [
      `An ACL for \`${odd}\` would not mean just that: a final \`*\` reads as a wildcard, and \`kafka-acls\` trims spaces.`,
      'Rename the client or its group.',
    ];
  }
  if (!operatorPrincipals(setup).includes(`User:${name.name}`)) return undefined;
  return [
    `Your client would be \`User:${name.name}\`, which is a node or the admin, and could do anything.`,
    'Rename the client or the admin.',
  ];
}

function operators(setup: ClusterSetup): readonly Account[] {
  return [...interBrokerAccounts(setup), ...controllerAccounts(setup)];
}

function scramAccounts(setup: ClusterSetup): readonly Account[] {
  return [
    ...(isScram(setup.broker.interBroker.mechanism) ? interBrokerAccounts(setup) : []),
    ...(scramMechanisms(setup).length > 0 ? clientAccounts(setup) : []),
  ];
}

function firstRepeat(values: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return values.find((value) => seen.size === seen.add(value).size);
}
