/** Every secret that a client can hold. The name is also that of its file. */
export type SecretName =
  | 'password'
  | 'client-secret'
  | 'truststore-password'
  | 'keystore-password'
  | 'key-password'
  | 'registry-password';

export interface Secret {
  readonly name: SecretName;
  readonly value: string;
}

/** `KAFKA_PASSWORD`, `KAFKA_CLIENT_SECRET` and so on. */
export function secretVariable(name: SecretName): string {
  return `KAFKA_${name.toUpperCase().replaceAll('-', '_')}`;
}

export function secretPath(directory: string, name: SecretName): string {
  return `${directory.replace(/\/$/, '')}/${name}`;
}
