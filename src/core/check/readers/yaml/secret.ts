import type { Span } from '../../../text/span.ts';
import type { Config, YamlNode } from '../../model.ts';
import { nodeAt } from '../../yaml-path.ts';
import { READ_ONLY, toConfig } from '../config.ts';
import { BASE64 } from '../layers.ts';
import { restOfLine, type Source } from '../reading.ts';
import { toSetting } from '../setting.ts';
import { entriesOf } from './entries.ts';

/** A Secret's entries are variables: which setting each one feeds is decided elsewhere. */
export function readSecret(source: Source, root: YamlNode, name: string): Config[] {
  const entries = (['data', 'stringData'] as const).flatMap((field) => {
    const map = nodeAt(root, field);
    return map?.kind === 'map' ? entriesOf(source, map, field === 'data' ? [BASE64] : []) : [];
  });
  if (entries.length === 0) return [];
  return [
    toConfig(source, {
      label: `Secret ${name}`.trim(),
      format: 'kubernetes',
      role: 'client',
      family: 'java',
      settings: [],
      variables: entries.map((entry) => toSetting(source, { ...entry, isSecret: true }, entry.name)),
      dialect: READ_ONLY,
    }),
  ];
}

/** Values that YAML took for maps or lists, as it does with an unquoted `: `. */
export function brokenSecretValues({ text }: Source, root: YamlNode): Span[] {
  return ['data', 'stringData'].flatMap((field) => {
    const map = nodeAt(root, field);
    const values = map?.kind === 'map' ? [...map.entries.values()] : [];
    return values.flatMap(({ value: { kind, span } }) =>
      kind === 'scalar' ? [] : [{ start: span.start, end: span.end + restOfLine(text, span.end).length }],
    );
  });
}
