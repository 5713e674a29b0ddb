import { expect, test } from 'vitest';
import { renderBroker } from '../../../../src/core/setup/broker/render.ts';
import { clusterSetup, localNode } from '../../../samples/cluster-setup.ts';

const { security, broker } = clusterSetup();
const login = (changes) => ({ security: { ...security, login: { ...security.login, ...changes } } });
const certificate = login({
  mechanism: 'mTLS',
  keyStore: { type: 'PEM', certificatePath: 'c.pem', keyPath: 'c.pem' },
});
const withCertificate = (clientName, mappingRules = 'DEFAULT') => ({
  security: { ...certificate.security, protocol: 'SSL' },
  broker: { certificates: { clientName, mappingRules } },
});
const between = (mechanism, password) => ({ interBroker: { mechanism, password } });
const onHosts = ['a', 'b', 'c'].map((host) => ({ ...localNode(9092), host }));

test.for([
  ['public authorities', { security: { ...security, trust: { type: 'system' } } }, /development authority/],
  ['a port used twice', { broker: { nodes: [{ ...localNode(9092), controllerPort: 9092 }] } }, /port 9092/],
  ['one port published three times', { broker: { runtime: 'compose', nodes: onHosts } }, /port 9092/],
  [
    'a store over the authority’s key',
    { security: { ...security, trust: { type: 'PEM', path: './certs/ca.key' } } },
    /ca\.key/,
  ],
  [
    'a short store password',
    { broker: { stores: { ...broker.stores, password: 'short' } } },
    /six characters/,
  ],
  ['a name that would add to the subject', withCertificate('a/O=b'), /cannot be the name/],
  ['a client certificate named as a node', withCertificate('kafka-1'), /Two certificates/],
  [
    'rules that make the client the admin',
    withCertificate('billing', 'RULE:^.*$/CN=admin/'),
    /could do anything/,
  ],
  ['rules that miss the client', withCertificate('billing', 'RULE:^OU=(.*)$/$1/'), /no name/],
  [
    'bad rules for another mechanism',
    { broker: { alsoAccepts: ['GSSAPI'], kerberos: { ...broker.kerberos, mappingRules: 'default' } } },
    /would not start/,
  ],
  [
    'a placeholder as a super user’s password',
    { broker: between('PLAIN', 'CHANGE_ME_PASSWORD') },
    /anyone could log in/,
  ],
  [
    'a client with the admin’s name',
    { ...login({ username: 'admin' }), broker: between('PLAIN', 'x') },
    /Two users/,
  ],
  ['a user named as the wildcard', login({ username: '*' }), /wildcard/],
  ['a SCRAM name beyond ASCII', { broker: { users: [{ name: 'é', password: 'x' }] } }, /ASCII/],
  ['a line break in a SCRAM password', login({ password: 'a\u2028b' }), /line break/],
  ['a comma in a password set at format time', { broker: between('SCRAM-SHA-512', 'a,b') }, /comma/],
  [
    'a held password in a JAAS file',
    { secrets: { heldIn: 'environment' }, broker: { jaasPlacement: 'file', ...between('PLAIN', 'x') } },
    /cannot take a password/,
  ],
  [
    'a system property in a JAAS file',
    { broker: { jaasPlacement: 'file', alsoAccepts: ['PLAIN'] } },
    /system property/,
  ],
  ['a colon in the secrets folder', { secrets: { heldIn: 'files', directory: 'a:b' } }, /config provider/],
  ['a comma in the data folder', { broker: { dataDirectory: 'a,b' } }, /log\.dirs/],
  [
    'a comma in the JWKS URL',
    {
      broker: {
        alsoAccepts: ['OAUTHBEARER'],
        oauth: { ...broker.oauth, jwksUrl: 'https://example.com/a,b' },
      },
    },
    /allowed URLs/,
  ],
  [
    'a space in a JVM flag',
    { broker: { alsoAccepts: ['GSSAPI'], kerberos: { ...broker.kerberos, krb5ConfPath: 'my krb5.conf' } } },
    /at the space/,
  ],
])('refuses %s', ([, changes, reason]) => {
  expect(renderBroker(clusterSetup(changes))).toMatchObject({
    outcome: 'refused',
    reason: expect.stringMatching(reason),
  });
});

test('accepts the same ports on three machines, and a JAAS file that needs no password', () => {
  const setup = clusterSetup({
    secrets: { heldIn: 'environment' },
    broker: { nodes: onHosts, jaasPlacement: 'file' },
  });
  expect(renderBroker(setup).outcome).toBe('rendered');
});
