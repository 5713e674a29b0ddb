import type { Problem } from '../finding.ts';
import type { Config } from '../model.ts';

const PREFIX = 'listener.name.';
const dotted = (name: string): string => name.replace(/[._-]+/g, '.');

/** Variables whose underscores turn the `_` or `-` of a listener or mechanism into something else. */
export function variableNameProblems(config: Config): Problem[] {
  if (config.role !== 'broker' || config.naming === undefined) return [];
  const listeners = listenerNames(config);
  return [...config.settings.values()].flatMap((setting) => {
    const key = intendedKey(setting.key, listeners);
    if (key === setting.key) return [];
    const name = config.dialect.spellKey?.(key);
    const rule =
      config.naming === 'bitnami'
        ? 'This image turns every `_` into a dot'
        : 'In a variable `_` stands for a dot, `__` for `_` and `___` for `-`';
    return [
      {
        id: 'variable-name-misread',
        severity: 'error',
        at: setting,
        message: `This variable sets \`${setting.key}\`, which Kafka ignores, and not \`${key}\`. ${rule}.`,
        kafkaSays: key.endsWith('.sasl.jaas.config')
          ? "Could not find a 'KafkaServer' or '….KafkaServer' entry in the JAAS configuration."
          : undefined,
        remedy: name
          ? { title: `Rename it to \`${name}\``, intents: [{ kind: 'rename', config, setting, key }] }
          : { title: 'No variable of this image can set that key: put it in a mounted `server.properties`' },
      },
    ];
  });
}

/** Longest first, so that `sasl_ssl` is tried before `sasl`. */
function listenerNames({ settings }: Config): string[] {
  const lists = ['listeners', 'advertised.listeners', 'listener.security.protocol.map'].map(
    (key) => settings.get(key)?.value ?? '',
  );
  const named = lists.flatMap((list) =>
    list.split(',').flatMap((item) => /^\s*([\w-]+):/.exec(item)?.[1]?.toLowerCase() ?? []),
  );
  return [...new Set([...named, 'sasl_ssl', 'sasl_plaintext'])].sort((a, b) => b.length - a.length);
}

function intendedKey(key: string, listeners: readonly string[]): string {
  if (!key.startsWith(PREFIX)) return key;
  const rest = key.slice(PREFIX.length);
  const isRight = listeners.some(
    (name) =>
      rest.startsWith(`${name}.`) &&
      !/^(?:ssl|plaintext)\.(?:plain|scram|gssapi|oauth)/.test(rest.slice(name.length + 1)),
  );
  const listener = isRight
    ? undefined
    : listeners.find((name) => dotted(rest).startsWith(`${dotted(name)}.`));
  const named = listener === undefined ? rest : listener + dotted(rest).slice(dotted(listener).length);
  return PREFIX + named.replace(/\.scram[._-]+sha[._-]+(256|512)\./, '.scram-sha-$1.');
}
