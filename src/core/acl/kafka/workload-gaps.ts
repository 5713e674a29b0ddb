import { code } from './words.ts';
import { stepsOf, type Workload } from './workload.ts';

/** Each name takes a handful of checks, and the reader has to read them all. */
const MOST_NAMES = 200;

/** What a workload's description lacks, or has wrong, if anything. */
export function whyIncomplete(workload: Workload): string | undefined {
  if (Object.values(workload).flat().length > MOST_NAMES) {
    return `That is more than ${MOST_NAMES} names. End a name with ${code('*')} to stand for all with its prefix.`;
  }
  const odd = stepsOf(workload).find(
    ({ pattern }) => pattern.resourceType === 'TOPIC' && !/^(?:[\w.-]+|\*)$/.test(pattern.resourceName),
  );
  if (!odd) return missingPart(workload);
  return `${code(odd.pattern.resourceName)} cannot name a topic: use letters, digits, dots, hyphens and underscores.`;
}

function missingPart(workload: Workload): string | undefined {
  switch (workload.kind) {
    case 'streams':
      if (workload.applicationId === '') return 'Give the application id.';
      return workload.inputTopics.length === 0 ? 'Name at least one input topic.' : undefined;
    case 'connect':
      if (workload.group === '') return "Give the workers' group id.";
      if (workload.storageTopics.length === 0) return 'Name the config, offset and status topics.';
      return (workload.sinkConnector === '') === (workload.sinkTopics.length === 0)
        ? undefined
        : 'A sink connector needs both its name and its topics.';
    default:
      if (workload.kind === 'transact' && workload.transactionalId === '')
        return 'Give the transactional id.';
      return workload.topics.length === 0 ? 'Name at least one topic.' : undefined;
  }
}
