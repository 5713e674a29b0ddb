import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import compression from '@polka/compression';
import sirv from 'sirv';
import { print, UsageError } from './terminal.ts';

const HOST = '127.0.0.1';
const SITE = fileURLToPath(new URL('../../dist', import.meta.url));

export async function serve({ port }: { readonly port: number }): Promise<void> {
  const server = staticServer(SITE).listen(port, HOST);
  await once(server, 'listening').catch((cause: Error) => {
    throw new UsageError(`${cause.message}. Choose another port with --port.`);
  });
  print(`Auth Lab is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
}

export function staticServer(folder: string): Server {
  const compress = compression();
  const files = sirv(folder, { etag: true });
  return createServer((request, response) => compress(request, response, () => files(request, response)));
}
