import { createReadStream } from 'node:fs';
import { UsageError } from './terminal.ts';

/** Reads a file, or standard input for `-`. It stops just past `limit` bytes, which is enough for the core to refuse. */
export async function readInput(path: string, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (cause) {
    throw new UsageError(`cannot read ${path}: ${cause instanceof Error ? cause.message : cause}`);
  }
  return Buffer.concat(chunks);
}
