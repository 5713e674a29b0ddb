import type { Setup } from '../../model.ts';
import type { Line, Output, Refusal, Rendering } from '../../output.ts';
import type { Secret } from '../../secrets.ts';
import { storeSecrets } from '../../store-secrets.ts';
import type { Connection, NativeLogin } from './connection.ts';
import { toCaFile, toReadableKeyStore } from './convert-stores.ts';
import { secretsOf } from './secrets.ts';

export interface NativeClient {
  readonly readsEncryptedPem: boolean;
  readonly render: (connection: Connection) => Rendering;
}

const NO_IAM: Refusal = {
  outcome: 'refused',
  reason:
    'MSK IAM signs each login with AWS credentials. Only Java clients can do that by configuration alone.',
  remedy:
    'Choose SCRAM-SHA-512 or mTLS, which an MSK cluster can offer beside IAM, or choose Java, Spring Boot or Kafka Connect. Programs in other languages can also fetch a token with AWS’s `aws-msk-iam-sasl-signer` library.',
};

/** The steps that all clients outside the JVM share: hold the secrets, convert the stores, then the client's own files. */
export function renderNative(setup: Setup, client: NativeClient): Rendering {
  const { security, secrets: holding } = setup;
  if (security.login.mechanism === 'AWS_MSK_IAM') return NO_IAM;
  const secrets = secretsOf(setup);
  const obstacle = secretEndingInNewline(setup, secrets) ?? unconvertibleJks(setup);
  if (obstacle) return obstacle;

  const ca = toCaFile(security.protocol === 'SASL_PLAINTEXT' ? { type: 'system' } : security.trust, holding);
  const commands = [...ca.commands];
  let login: NativeLogin;
  if (security.login.mechanism === 'mTLS') {
    const identity = toReadableKeyStore(security.login.keyStore, holding, client.readsEncryptedPem);
    commands.push(...identity.commands);
    login = { mechanism: 'mTLS', keyStore: identity.store };
  } else {
    login = security.login;
  }

  const rendering = client.render({ ...setup, protocol: security.protocol, caPath: ca.store, login });
  if (rendering.outcome === 'refused') return rendering;
  const outputs = [...storeSecrets(holding, secrets), ...conversionStep(commands), ...rendering.outputs];
  return { outcome: 'rendered', outputs };
}

function conversionStep(lines: readonly Line[]): Output[] {
  if (lines.length === 0) return [];
  const notes = [
    'This client cannot read your stores as they are. The settings below name the converted files, so run this first, and again whenever a store changes.',
  ];
  return [
    {
      name: 'convert-stores.sh',
      kind: 'commands',
      title: 'Convert the stores',
      language: 'shell',
      lines,
      notes,
    },
  ];
}

/** The output forgives the final newline that `echo` and editors leave in a secret's file, so none can be meant. */
function secretEndingInNewline(
  { secrets: { heldIn } }: Setup,
  secrets: readonly Secret[],
): Refusal | undefined {
  if (heldIn !== 'files' || !secrets.some(({ value }) => value.endsWith('\n'))) return undefined;
  return {
    outcome: 'refused',
    reason: 'A secret ends in a line break, which this client drops when it reads the secret’s file.',
    remedy: 'Remove the line break, or keep secrets in environment variables.',
  };
}

/** The JDK's PKCS#12 encryption takes printable ASCII only (`PBEKey`), where JKS takes anything. */
function unconvertibleJks({ security: { login } }: Setup): Refusal | undefined {
  if (login.mechanism !== 'mTLS' || login.keyStore.type !== 'JKS') return undefined;
  const { password, keyPassword = '' } = login.keyStore;
  if (/^[ -~]*$/.test(password + keyPassword)) return undefined;
  return {
    outcome: 'refused',
    reason: 'Only Java reads JKS, and `keytool` cannot convert a keystore whose password is not plain ASCII.',
    remedy:
      'Change the passwords with `keytool -storepasswd` and `keytool -keypasswd`, then enter the new ones.',
  };
}
