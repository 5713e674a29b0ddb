import type { Login } from '../../login.ts';
import type { Setup } from '../../model.ts';
import type { Rendering } from '../../output.ts';
import type { Connection } from '../native/connection.ts';
import { renderNative } from '../native/render.ts';

/** Renders a client built on librdkafka. `notes` say which build of the library the login needs. */
export function renderOnLibrdkafka(
  setup: Setup,
  render: (connection: Connection, notes: readonly string[]) => Rendering,
): Rendering {
  const encoded = withFormEncodedClient(setup);
  const notes = [...requirements(setup.security.login), ...(encoded === setup ? [] : [FORM_ENCODED])];
  return renderNative(encoded, {
    readsEncryptedPem: true,
    render: (connection) => render(connection, notes),
  });
}

function requirements(login: Login): string[] {
  switch (login.mechanism) {
    case 'SCRAM-SHA-256':
    case 'SCRAM-SHA-512':
      return [
        'Use librdkafka 2.6.1 or later. Before that, its SCRAM login fails against Kafka 4 with “invalid credentials” though the password is right. Debian 12’s package and the `edenhill/kcat` image are older.',
      ];
    case 'OAUTHBEARER':
      return ['Needs librdkafka 1.9 or later, built with libcurl. Debian 12’s package is built without it.'];
    case 'GSSAPI':
      return [
        'Needs librdkafka built with Cyrus SASL, that library’s GSSAPI module (`libsasl2-modules-gssapi-mit` on Debian), and `kinit` on the PATH.',
      ];
    default:
      return [];
  }
}

const FORM_ENCODED =
  'In the client id and secret, `+` is written `%2B` and `%` is written `%25`. Providers URL-decode both values (RFC 6749, section 2.3.1), and librdkafka does not encode them.';

/** Encodes only what decoding would alter, so every other secret also suits a provider that does not decode. */
function withFormEncodedClient(setup: Setup): Setup {
  const { login } = setup.security;
  if (login.mechanism !== 'OAUTHBEARER') return setup;
  const clientId = login.clientId.replace(/[%+:]/g, encodeURIComponent);
  const clientSecret = login.clientSecret.replace(/[%+]/g, encodeURIComponent);
  if (clientId === login.clientId && clientSecret === login.clientSecret) return setup;
  const security = { ...setup.security, login: { ...login, clientId, clientSecret } };
  return { ...setup, security } as Setup;
}
