import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../support/ports.ts';
import { mustRun } from '../../support/process.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { startNode } from '../harness/node.ts';
import { mustShell, startShell } from '../harness/shell.ts';
import { classArchive, kafkaClassPath, QUICK_JVM } from './kafka-release.ts';

/**
 * Most of a Kafka command's time goes on loading classes. This notes those that a node, its commands and a Connect
 * worker load, and archives them for every later JVM to share, which nearly halves the cost of each.
 */
export async function installClassArchive(release: string) {
  if (existsSync(classArchive(release))) return;
  using lists = scratchFolder();
  await rehearse(release, { KAFKA_OPTS: `-XX:DumpLoadedClassList=${lists.path}/%p` });
  // A JVM that was killed may leave half a line.
  const classes = readdirSync(lists.path).flatMap((name) =>
    readFileSync(join(lists.path, name), 'utf8').split('\n').slice(0, -1),
  );
  const draft = `${classArchive(release)}.${process.pid}`;
  await mustRun('java', [
    ...QUICK_JVM,
    '-Xshare:dump',
    `-XX:SharedClassListFile=${lists.write('all', `${[...new Set(classes)].join('\n')}\n`)}`,
    `-XX:SharedArchiveFile=${draft}`,
    ...['-cp', kafkaClassPath(release)],
  ]);
  renameSync(draft, classArchive(release));
}

async function rehearse(release: string, env: Record<string, string>) {
  await using node = await startNode({ release, env });
  const options = { cwd: node.folder.path, release, env };
  const server = `--bootstrap-server ${node.bootstrap}`;
  node.folder.write('worker.properties', workerSettings(node.bootstrap, await freePort()));
  const worker = startShell('connect-distributed.sh worker.properties', options);
  await Promise.all([
    worker.waitFor(/Kafka Connect started/),
    mustShell(
      `kafka-topics.sh ${server} --create --topic rehearsal
      echo hello | kafka-console-producer.sh ${server} --topic rehearsal
      kafka-console-consumer.sh ${server} --topic rehearsal --from-beginning --max-messages 1`,
      options,
    ),
  ]).finally(() => worker.stop());
}

const workerSettings = (bootstrap: string, port: number) => `bootstrap.servers=${bootstrap}
listeners=http://127.0.0.1:${port}
group.id=rehearsal
plugin.discovery=service_load
key.converter=org.apache.kafka.connect.json.JsonConverter
value.converter=org.apache.kafka.connect.json.JsonConverter
${['config', 'offset', 'status'].map((kind) => `${kind}.storage.topic=${kind}\n${kind}.storage.replication.factor=1\n`).join('')}`;
