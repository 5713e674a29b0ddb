import { scenarioOf } from './sketch.ts';

export const EXAMPLES = [
  {
    label: 'Literal or prefixed',
    scenario: scenarioOf({
      principal: 'User:billing',
      question: { kind: 'consume', topics: ['orders-eu'], group: 'billing' },
      acls: [
        { operation: 'READ', resourceName: 'orders-' },
        { operation: 'READ', resourceType: 'GROUP', resourceName: 'billing' },
        { principal: 'User:checkout', operation: 'WRITE', patternType: 'PREFIXED', resourceName: 'orders-' },
      ],
    }),
  },
  {
    label: 'Deny wins',
    scenario: scenarioOf({
      principal: 'User:billing',
      question: { kind: 'request', operation: 'READ', resourceType: 'TOPIC', resourceName: 'payments-cards' },
      acls: [
        { operation: 'READ', resourceName: 'payments-cards' },
        {
          permission: 'DENY',
          principal: 'User:*',
          operation: 'READ',
          patternType: 'PREFIXED',
          resourceName: 'payments-',
        },
        { principal: 'User:reports', operation: 'READ', resourceName: '*' },
      ],
    }),
  },
  {
    label: 'Full name or mapped name',
    scenario: scenarioOf({
      principal: 'User:CN=checkout,OU=Shop,O=Example',
      question: { kind: 'produce', topics: ['orders'] },
      acls: [{ principal: 'User:checkout', operation: 'WRITE', resourceName: 'orders' }],
    }),
  },
  {
    label: 'Transactional id',
    scenario: scenarioOf({
      principal: 'User:pay',
      question: { kind: 'transact', topics: ['payments'], transactionalId: 'pay-tx-*' },
      acls: [
        { operation: 'WRITE', resourceName: 'payments' },
        { operation: 'WRITE', resourceType: 'TRANSACTIONAL_ID', resourceName: 'pay-tx-' },
      ],
    }),
  },
  {
    label: 'First ACL locks out',
    scenario: scenarioOf({
      allowEveryoneIfNoAclFound: true,
      principal: 'User:terraform',
      question: {
        kind: 'request',
        operation: 'DESCRIBE_CONFIGS',
        resourceType: 'TOPIC',
        resourceName: 'orders',
      },
      acls: [{ principal: 'User:etl', operation: 'READ', resourceName: 'orders' }],
    }),
  },
  {
    label: 'CIDR before 4.4',
    scenario: scenarioOf({
      version: '3.9',
      principal: 'User:checkout',
      question: { kind: 'produce', topics: ['orders'] },
      acls: [{ host: '192.0.2.0/24', operation: 'WRITE', resourceName: 'orders' }],
    }),
  },
] as const;
