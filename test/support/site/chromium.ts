import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { ROOT } from '../paths.ts';
import { findProgram, run } from '../process.ts';

/** `$CHROMIUM`, else a Chromium on the PATH, else Playwright's own, which is downloaded if need be. */
async function chromiumPath() {
  const installed =
    process.env.CHROMIUM ??
    ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
      .map(findProgram)
      .find(Boolean);
  if (installed) return installed;
  if (!existsSync(chromium.executablePath()))
    await run('playwright-core', ['install', 'chromium'], { cwd: ROOT });
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  throw new Error(
    'These tests need Chromium, and could not download it. Install it, or set CHROMIUM to its path.',
  );
}

export async function launchChromium(args: string[] = []) {
  return chromium.launch({
    executablePath: await chromiumPath(),
    args: ['--disable-gpu', '--disable-quic', ...args],
  });
}
