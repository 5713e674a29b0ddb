import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A temporary folder holding `files`, keyed by relative path. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const path = mkdtempSync(join(tmpdir(), 'kafka-auth-lab-'));
  const write = (name: string, content: string | Uint8Array) => {
    const file = join(path, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  };
  const remove = () => rmSync(path, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { path, write, remove, [Symbol.dispose]: remove };
}
