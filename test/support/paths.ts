import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');
export const DIST = join(ROOT, 'dist');

mkdirSync(join(ROOT, '.cache'), { recursive: true });

/** Downloads and compiled helpers. Safe to delete: the tests fill it again. */
export const CACHE = realpathSync(join(ROOT, '.cache'));
