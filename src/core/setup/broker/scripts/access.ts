import { aclCommands } from '../../../acl/kafka/export/commands.ts';
import { leastPrivilege } from '../../../acl/kafka/least-privilege.ts';
import type { ClusterSetup } from '../../model.ts';
import type { Line, Output } from '../../output.ts';
import { shellWord } from '../../shell-word.ts';
import { adminAddresses, adminOptions } from '../admin.ts';
import { ADMIN_FILE } from '../files.ts';
import { clientName } from '../principals.ts';
import { BLANK, script } from './script.ts';

export const ACCESS_SCRIPT = 'grant-access.sh';

export function accessScript(setup: ClusterSetup): Output {
  const { authorizer, oauth } = setup.broker;
  const topic = {
    text: `kafka-topics.sh ${adminOptions(setup)} \\\n  --create --if-not-exists --topic ${shellWord(setup.topic)}`,
    explanation: 'The admin creates the topic, so the client needs no right to.',
  };
  const claim = `The ACLs assume that the token’s \`${oauth.subjectClaim}\` claim is the client id. Many providers put an id of their own there: use that, as a denial in the broker’s log shows it.`;
  const notes = [
    'Only your client gets ACLs. Other users can log in, and do nothing until they have some.',
    ...(setup.security.login.mechanism === 'OAUTHBEARER' ? [claim] : []),
  ];
  return script({
    name: ACCESS_SCRIPT,
    title: authorizer
      ? 'Creates the topic, and lets the client write to it and read it'
      : 'Creates the topic',
    lines: [topic, ...(authorizer ? aclLines(setup) : [])],
    notes: authorizer ? notes : [],
  });
}

function aclLines(setup: ClusterSetup): readonly Line[] {
  const client = clientName(setup);
  if (client.outcome !== 'mapped') return [];
  const topics = [setup.topic];
  const acls = leastPrivilege(`User:${client.name}`, [
    { kind: 'produce', topics },
    { kind: 'consume', topics, group: setup.group },
  ]);
  const connection = { bootstrapServer: adminAddresses(setup), commandConfig: ADMIN_FILE };
  const explanations = {
    TOPIC: 'Write and Read each include Describe, and Write is enough for an idempotent producer.',
    GROUP: 'Lets the consumer join this group and commit its offsets.',
  };
  return Object.entries(explanations).flatMap(([type, explanation]) => {
    const add = acls.filter(({ resourceType }) => resourceType === type);
    return [BLANK, { text: aclCommands({ add, remove: [] }, connection).text.trimEnd(), explanation }];
  });
}
