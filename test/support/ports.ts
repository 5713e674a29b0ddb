import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

// Each worker draws from a range of its own, since a port is free again between the check here and its server's start.
const PORTS_PER_WORKER = 4000;
const FIRST_PORT = 12_000 + Number(process.env.VITEST_POOL_ID ?? 0) * PORTS_PER_WORKER;

const handedOut = new Set<number>();

/** A free loopback port. It lies below the ephemeral range, so no outgoing connection takes it before its server binds. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = FIRST_PORT + randomInt(PORTS_PER_WORKER);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    const server = createServer().listen(port, '127.0.0.1');
    try {
      await once(server, 'listening');
      await once(server.close(), 'close');
      return port;
    } catch (error) {
      if (error.code !== 'EADDRINUSE') throw error;
    }
  }
}
