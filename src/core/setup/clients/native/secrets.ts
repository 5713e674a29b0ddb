import type { Login } from '../../login.ts';
import type { Setup } from '../../model.ts';
import type { Secret, SecretName } from '../../secrets.ts';

type Found = readonly [name: SecretName, value: string | undefined];

export function secretsOf({ security, schemaRegistry }: Setup): Secret[] {
  const trust = security.protocol === 'SASL_PLAINTEXT' ? undefined : security.trust;
  const found: Found[] = [
    ['truststore-password', trust && 'password' in trust ? trust.password : undefined],
    ...loginSecrets(security.login),
    ['registry-password', schemaRegistry?.basicAuth?.password],
  ];
  return found.flatMap(([name, value]) => (value === undefined ? [] : [{ name, value }]));
}

function loginSecrets(login: Login): Found[] {
  switch (login.mechanism) {
    case 'mTLS': {
      const store = login.keyStore;
      return [
        ['keystore-password', store.type === 'PEM' ? undefined : store.password],
        ['key-password', store.type === 'PKCS12' ? undefined : store.keyPassword],
      ];
    }
    case 'OAUTHBEARER':
      return [['client-secret', login.clientSecret]];
    case 'GSSAPI':
    case 'AWS_MSK_IAM':
      return [];
    default:
      return [['password', login.password]];
  }
}
