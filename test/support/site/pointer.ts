import type { Page } from 'playwright-core';

/** A reader's first move. It takes two places, since one alone is a pointer at rest. */
export async function movePointer(page: Page) {
  await page.mouse.move(1, 1);
  await page.mouse.move(2, 2);
}
