import { canReferTo } from '../../clients/java/providers.ts';
import type { ClusterSetup } from '../../model.ts';
import { jvmFlags } from '../jvm-flags.ts';
import { accepts, clientListeners, type Listener, listenersOf } from '../listeners.ts';
import { advertisedAddress, machinesOf, type Node, nodesOf } from '../nodes.ts';
import { type Fault, firstRepeat } from './fault.ts';

export function ports(setup: ClusterSetup): Fault | undefined {
  const portsOf = (nodes: readonly Node[], listeners: readonly Listener[]): readonly number[] =>
    nodes.flatMap((node) => listeners.map((listener) => advertisedAddress(node, listener).port));
  const nodes = nodesOf(setup);
  // Each container has ports of its own, but all publish their clients' ports on one machine.
  const groups =
    setup.broker.runtime === 'compose'
      ? [portsOf(nodes, clientListeners(setup)), ...nodes.map((node) => portsOf([node], listenersOf(setup)))]
      : machinesOf(setup).map((machine) => portsOf(machine.nodes, listenersOf(setup)));
  const clash = groups.map(firstRepeat).find((port) => port !== undefined);
  if (clash === undefined) return undefined;
  return [`Two listeners on one machine would share port ${clash}.`, 'Give each its own port.'];
}

export function paths(setup: ClusterSetup): Fault | undefined {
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
