import { type Span, textOf } from '../../../text/span.ts';
import type { Resource, YamlMap, YamlNode } from '../../model.ts';
import { itemsAt, nodeAt, textAt } from '../../yaml-path.ts';
import { type Reading, restOfLine, type Source } from '../reading.ts';
import { readJaas } from '../text/jaas.ts';
import { type Hints, readProperties } from '../text/properties.ts';
import { readContainers } from './containers.ts';
import { mapsIn } from './entries.ts';
import { readKeyedMaps, readSpringYaml } from './keyed.ts';
import { brokenSecretValues, readSecret } from './secret.ts';
import { parseYaml } from './tree.ts';

/** Reads each YAML or JSON document of a stretch by what it holds. */
export function readYaml(source: Source, span: Span, hints: Hints): Reading[] {
  const { roots, problems } = parseYaml(source, span);
  const documents = roots.flatMap((root) =>
    textAt(root, 'kind') === 'List' ? itemsAt(root, 'items') : [root],
  );
  const springDocuments = documents.filter((root) => nodeAt(root, 'spring')).length;
  const readings = documents.flatMap((root) => [
    readDocument(source, root, hints, springDocuments > 1),
    ...readEmbeddedFiles(source, root),
  ]);
  // Prose and log lines can pass for broken YAML, which is no finding.
  const isConfig = readings.some(({ configs = [], resources = [] }) => configs.length + resources.length > 0);
  const isRefused = roots.length === 0;
  const isMeant =
    isConfig ||
    isRefused ||
    /^\s*(?:services|spring|apiVersion|environment):/m.test(textOf(source.text, span));
  const format = readings[0]?.format ?? 'key-values';
  return isMeant && problems.length > 0 ? [...readings, { format, span, problems }] : readings;
}

function readDocument(source: Source, root: YamlNode, hints: Hints, hasProfiles: boolean): Reading {
  const { span } = root;
  const resource = toResource(root);
  if (resource) {
    const configs =
      resource.kind === 'Secret' ? readSecret(source, root, resource.name) : readContainers(source, root);
    const isUnderstood = configs.length > 0 || resource.kind.startsWith('Kafka');
    const secrets = resource.kind === 'Secret' ? brokenSecretValues(source, root) : [];
    return { format: 'kubernetes', span, configs, resources: isUnderstood ? [resource] : [], secrets };
  }
  const spring = root.kind === 'map' ? readSpringYaml(source, root, hasProfiles) : [];
  if (spring.length > 0) return { format: 'spring-yaml', span, configs: spring };
  const containers = readContainers(source, root);
  const configs =
    containers.length === 0 && root.kind === 'map'
      ? readKeyedMaps(source, root, hints.isLibrdkafka)
      : containers;
  return { format: configs[0]?.format ?? 'key-values', span, configs };
}

/** A fragment that lacks its `kind` is known by its shape. */
function toResource(root: YamlNode): Resource | undefined {
  const kind = textAt(root, 'kind') ?? (root.kind === 'map' ? kindByShape(root) : undefined);
  if (kind === undefined) return undefined;
  const name = textAt(root, 'metadata', 'name') ?? '';
  return { line: root.line, span: root.span, apiVersion: textAt(root, 'apiVersion') ?? '', kind, name, root };
}

function kindByShape(root: YamlMap): string | undefined {
  if (nodeAt(root, 'spec', 'kafka')) return 'Kafka';
  if (nodeAt(root, 'spec', 'authorization', 'acls')) return 'KafkaUser';
  const data = nodeAt(root, 'stringData') ?? nodeAt(root, 'data');
  return data?.kind === 'map' && [...data.entries.keys()].some((key) => /password|jaas\.config/i.test(key))
    ? 'Secret'
    : undefined;
}

/** A literal block only indents its lines, which neither `.properties` nor JAAS minds. */
function readEmbeddedFiles(source: Source, root: YamlNode): Reading[] {
  return mapsIn(root).flatMap(({ map }) =>
    [...map.entries].flatMap(([name, { value }]) => {
      if (value.kind !== 'scalar' || source.text[value.span.start] !== '|') return [];
      const header = restOfLine(source.text, value.span.start);
      const span = { start: Math.min(value.span.start + header.length, value.span.end), end: value.span.end };
      if (name.endsWith('.properties'))
        return readProperties(source, span, { title: name, isLibrdkafka: false });
      return /jaas.*\.conf$/.test(name) ? [readJaas(source, span)] : [];
    }),
  );
}
