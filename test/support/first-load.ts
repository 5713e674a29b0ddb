import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { DIST } from './paths.ts';

export const budgetFor = (path: string) => (path.startsWith('/tools/') ? 110_000 : 70_000);

/** Opens `path` and adds up, gzipped, every file that the page and its workers fetch until the network is quiet. */
export async function firstLoadBytes(page: Page, path: string) {
  const files = new Set<string>();
  page.context().on('request', (request) => {
    const { protocol, pathname } = new URL(request.url());
    if (protocol === 'http:') files.add(pathname.replace(/\/$/, '/index.html'));
  });
  await page.goto(path, { waitUntil: 'networkidle' });
  return [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0);
}
