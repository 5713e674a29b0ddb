import { on, once } from 'node:events';
import { connect, createServer } from 'node:net';

const int16 = (value: number) => Buffer.from([value >> 8, value]);
const int32 = (value: number) => Buffer.from([value >> 24, value >> 16, value >> 8, value]);
const text = (value: string) => Buffer.concat([int16(Buffer.byteLength(value)), Buffer.from(value)]);
const sized = (bytes: Buffer) => Buffer.concat([int32(bytes.length), bytes]);

/** Just enough of Kafka's protocol to send a broker SCRAM messages of our choosing. */
export async function openSasl(port: number, mechanism: string) {
  const socket = connect(port, '127.0.0.1');
  const chunks = on(socket, 'data', { close: ['close'] });

  async function request(apiKey: number, version: number, body: Buffer) {
    socket.write(sized(Buffer.concat([int16(apiKey), int16(version), int32(1), text('test'), body])));
    let answer = Buffer.alloc(0);
    while (answer.length < 4 || answer.length < 4 + answer.readInt32BE()) {
      answer = Buffer.concat([answer, (await chunks.next()).value[0]]);
    }
    return answer.subarray(8);
  }

  const versions = await request(18, 0, Buffer.alloc(0));
  await request(17, 1, text(mechanism));
  return {
    /** Each request that the broker speaks, as `api_key=17 versions=0-1`. */
    versions: Array.from({ length: versions.readInt32BE(2) }, (_, index) => {
      const [key, least, most] = [0, 2, 4].map((field) => versions.readInt16BE(6 + index * 6 + field));
      return `api_key=${key} versions=${least}-${most}`;
    }),
    /** The broker's next SCRAM message, or its error as `error_code=58,error_message=…`. */
    async send(message: string) {
      const answer = await request(36, 0, sized(Buffer.from(message)));
      const errorCode = answer.readInt16BE();
      const errorEnd = 4 + Math.max(0, answer.readInt16BE(2));
      return errorCode === 0
        ? answer.toString('utf8', errorEnd + 4)
        : `error_code=${errorCode},error_message=${answer.toString('utf8', 4, errorEnd)}`;
    },
    [Symbol.dispose]: () => socket.destroy(),
  };
}

/** Passes for the broker at `port` until server-final, where it sends a signature made without the ServerKey. */
export async function startFalseServer(port: number) {
  const server = createServer((client) => {
    const broker = connect(port, '127.0.0.1');
    client.pipe(broker);
    broker.on('data', (chunk) => {
      const forged = chunk.toString('latin1').replace(/v=[\w+/]{43}=/, `v=${'A'.repeat(43)}=`);
      client.write(forged, 'latin1');
    });
    for (const socket of [client, broker]) socket.on('error', () => socket.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: server.address().port, [Symbol.dispose]: () => server.close() };
}
