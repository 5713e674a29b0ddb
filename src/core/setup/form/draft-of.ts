import { bootstrapServers } from '../address.ts';
import type { BrokerSetup } from '../broker/model.ts';
import type { KerberosLogin, Login, OAuthLogin } from '../login.ts';
import type { ClusterSetup, Setup } from '../model.ts';
import type { KeyStore, Trust } from '../stores.ts';
import type { Draft } from './draft.ts';

/** The form, filled in for `setup`. It holds the secrets too: `linkTo` leaves them out. */
export function draftOf(setup: Setup | ClusterSetup): Draft {
  const { security, secrets, schemaRegistry } = setup;
  return {
    ...('broker' in setup ? brokerDraft(setup.broker) : {}),
    service: setup.service,
    addresses: bootstrapServers(setup.addresses),
    'kafka-version': setup.kafkaVersion,
    mechanism: security.login.mechanism,
    ...loginDraft(security.login),
    ...(security.protocol === 'SSL' ? {} : { encryption: security.protocol }),
    ...('trust' in security ? trustDraft(security.trust) : {}),
    'secrets-in': secrets.heldIn,
    'secrets-directory': 'directory' in secrets ? secrets.directory : undefined,
    'registry-url': schemaRegistry?.url,
    'registry-username': schemaRegistry?.basicAuth?.username,
    'registry-password': schemaRegistry?.basicAuth?.password,
    'registry-ca-path': schemaRegistry?.caPath,
    topic: setup.topic,
    group: setup.group,
  };
}

function trustDraft(trust: Trust): Draft {
  const draft = { 'truststore-type': trust.type };
  if (trust.type === 'system') return draft;
  if (trust.type === 'PEM') return { ...draft, 'ca-path': trust.path };
  return { ...draft, 'truststore-path': trust.path, 'truststore-password': trust.password };
}

function loginDraft(login: Login): Draft {
  switch (login.mechanism) {
    case 'mTLS':
      return keyStoreDraft(login.keyStore);
    case 'GSSAPI':
      return kerberosDraft(login);
    case 'OAUTHBEARER':
      return oauthDraft(login);
    case 'AWS_MSK_IAM':
      return { 'aws-profile': login.profile };
    default:
      return { username: login.username, password: login.password };
  }
}

function keyStoreDraft(store: KeyStore): Draft {
  return {
    'keystore-type': store.type,
    ...(store.type === 'PEM'
      ? { 'certificate-path': store.certificatePath, 'key-path': store.keyPath }
      : { 'keystore-path': store.path, 'keystore-password': store.password }),
    'key-password': store.type === 'PKCS12' ? undefined : store.keyPassword,
  };
}

function kerberosDraft({ credentials, renewal, ...login }: KerberosLogin): Draft {
  return {
    principal: login.principal,
    'kerberos-credentials': credentials.from,
    'keytab-path': 'path' in credentials ? credentials.path : undefined,
    'service-name': login.serviceName,
    jdk: login.jdk,
    'krb5-conf-path': login.krb5ConfPath,
    'renew-window': renewal?.windowFactor.toString(),
    'renew-jitter': renewal?.jitter.toString(),
    'relogin-ms': renewal?.minTimeBeforeReloginMs.toString(),
  };
}

function oauthDraft(login: OAuthLogin): Draft {
  const extension = (wanted: string): string | undefined =>
    login.extensions.find(({ name }) => name === wanted)?.value;
  return {
    'token-url': login.tokenUrl,
    'client-id': login.clientId,
    'client-secret': login.clientSecret,
    scope: login.scope,
    extensions: login.extensions.map(({ name, value }) => `${name}=${value}`).join(', '),
    'logical-cluster': extension('logicalCluster'),
    'identity-pool': extension('identityPoolId'),
    'provider-ca-path': login.providerCaPath,
  };
}

function brokerDraft({ nodes, interBroker, controller, kerberos, oauth, ...broker }: BrokerSetup): Draft {
  return {
    view: 'broker',
    runtime: broker.runtime,
    'node-count': String(nodes.length),
    'controller-port': String(nodes[0].controllerPort),
    'inter-broker-port': String(nodes[0].interBrokerPort),
    'second-client-port': String(nodes[0].secondClientPort),
    'also-accepts': broker.alsoAccepts.join(','),
    'inter-broker-mechanism': interBroker.mechanism,
    'inter-broker-password': 'password' in interBroker ? interBroker.password : undefined,
    'controller-mechanism': controller.mechanism,
    'controller-password': 'password' in controller ? controller.password : undefined,
    'jaas-placement': broker.jaasPlacement,
    'broker-store-type': broker.stores.type,
    'broker-store-directory': broker.stores.directory,
    'broker-store-password': broker.stores.password,
    'data-directory': broker.dataDirectory,
    'client-name': broker.certificates.clientName,
    'certificate-rules': broker.certificates.mappingRules,
    realm: kerberos.realm,
    'service-name': kerberos.serviceName,
    'krb5-conf-path': kerberos.krb5ConfPath,
    'broker-keytab-path': kerberos.keytabPath,
    'kerberos-rules': kerberos.mappingRules,
    'jwks-url': oauth.jwksUrl,
    issuer: oauth.issuer,
    audience: oauth.audience,
    'subject-claim': oauth.subjectClaim,
    'provider-ca-path': oauth.providerCaPath,
    'reauthenticate-ms': String(broker.reauthenticateAfterMs ?? 0),
    authorizer: broker.authorizer ? 'on' : 'off',
    'super-users': broker.authorizer?.extraSuperUsers.join(';'),
    'admin-name': broker.admin.name,
    'admin-password': broker.admin.password,
    users: broker.users.map(({ name, password }) => `${name}=${password}`).join('\n'),
  };
}
