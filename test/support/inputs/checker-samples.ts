import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';

const FOLDER = join(ROOT, 'test/samples/checker');

/** One paste in each format, by file name. Each has a fault, and every secret in them holds `s3cr3t`. */
export const CHECKER_SAMPLES: Record<string, string> = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(join(FOLDER, name), 'utf8')]),
);
