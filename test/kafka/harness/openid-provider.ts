import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import Provider from 'oidc-provider';
import { freePort } from '../../support/ports.ts';

export const AUDIENCE = 'kafka';
export const SCOPE = 'kafka';

interface OpenIdClient {
  id: string;
  /** Printable ASCII, as RFC 6749 demands. */
  secret: string;
  audience?: string;
  tokenSeconds?: number;
}

function configuration(clients: OpenIdClient[]) {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const byId = new Map(clients.map((client) => [client.id, client]));
  return {
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    clients: clients.map(({ id, secret }) => ({
      client_id: id,
      client_secret: secret,
      grant_types: ['client_credentials'],
      redirect_uris: [],
      response_types: [],
    })),
    ttl: { ClientCredentials: (_context, _token, { clientId }) => byId.get(clientId).tokenSeconds ?? 3600 },
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      resourceIndicators: {
        defaultResource: () => 'urn:kafka',
        getResourceServerInfo: (_context, _resource, { clientId }) => ({
          scope: SCOPE,
          audience: byId.get(clientId).audience ?? AUDIENCE,
          accessTokenFormat: 'jwt',
        }),
      },
    },
  };
}

/** Starts a real OpenID provider on loopback. Its tokens are signed JWTs whose subject is the client id. */
export async function startOpenIdProvider(clients: OpenIdClient[]) {
  const port = await freePort();
  const issuer = `http://127.0.0.1:${port}`;
  const handle = new Provider(issuer, configuration(clients)).callback();
  const servers: Server[] = [];
  const listen = async (server: Server, on: number) => {
    servers.push(server);
    await once(server.listen(on, '127.0.0.1'), 'listening');
  };
  await listen(createServer(handle), port);

  /** Serves the same provider over HTTPS too, with a key and certificate for `localhost` in one PEM text. */
  async function serveHttps(pem: string) {
    const tlsPort = await freePort();
    await listen(createTlsServer({ key: pem, cert: pem }, handle), tlsPort);
    return { tokenUrl: `https://localhost:${tlsPort}/token`, jwksUrl: `https://localhost:${tlsPort}/jwks` };
  }

  async function stop() {
    for (const server of servers) server.close().closeAllConnections();
  }

  const urls = { issuer, tokenUrl: `${issuer}/token`, jwksUrl: `${issuer}/jwks` };
  return { ...urls, serveHttps, stop, [Symbol.asyncDispose]: stop };
}

export type OpenIdProvider = Awaited<ReturnType<typeof startOpenIdProvider>>;
