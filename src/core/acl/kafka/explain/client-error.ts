import type { Resource, ResourceType } from '../model.ts';

/** The exception that a Java client gets for a denial on this resource, without its package. */
export function clientError({ resourceType, resourceName }: Resource): string {
  const errors: Readonly<Record<ResourceType, string>> = {
    TOPIC: `TopicAuthorizationException: Not authorized to access topics: [${resourceName}]`,
    GROUP: `GroupAuthorizationException: Not authorized to access group: ${resourceName}`,
    CLUSTER: 'ClusterAuthorizationException: Cluster authorization failed.',
    TRANSACTIONAL_ID: 'TransactionalIdAuthorizationException: Transactional Id authorization failed.',
    DELEGATION_TOKEN: 'DelegationTokenAuthorizationException: Delegation Token authorization failed.',
    USER: 'DelegationTokenAuthorizationException: Delegation Token authorization failed.',
  };
  return errors[resourceType];
}
