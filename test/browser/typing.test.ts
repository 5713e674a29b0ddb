// What keeps a keystroke within one frame. The benchmark times it; these count, so a busy machine cannot upset them.
import { expect } from 'vitest';
import { clipboardText, test } from '../support/site/browser.ts';

/** Presses `key`, and returns the new text of each node that the tool rewrote or added for it. */
async function redrawnFor(page, key: string, isAnswered: () => Promise<unknown>) {
  const redrawn = await page.evaluateHandle(() => {
    const texts = [];
    new MutationObserver((changes) => {
      for (const { type, target, addedNodes } of changes) {
        texts.push(...[...(type === 'childList' ? addedNodes : [target])].map((node) => node.textContent));
      }
    }).observe(document.querySelector('.lab-tool'), { subtree: true, childList: true, characterData: true });
    return texts;
  });
  await page.keyboard.press(key);
  await isAnswered();
  return redrawn.jsonValue();
}

test('the checker redraws only the edited line and its value, and no underline', async ({ open }) => {
  const page = await open('/tools/checker/');
  await page.getByLabel('Config, log or both', { exact: true }).press('Control+Home');
  await page.keyboard.press('End');
  expect(await page.locator('mark').count()).toBeGreaterThan(0);
  const redrawn = await redrawnFor(page, 'Backspace', () =>
    page.getByRole('cell', { name: 'kafka.example.com:909', exact: true }).waitFor(),
  );
  expect(redrawn).toEqual(['bootstrap.servers=kafka.example.com:909', 'kafka.example.com:909']);
});

test('edited output regains its colours, changes in place, and shows what Copy gives', async ({ open }) => {
  const page = await open('/tools/acl-simulator/');
  const output = page.locator('.lab-code-lines');
  await page.getByRole('textbox', { name: 'Principal', exact: true }).fill("User:it's <b>&");
  await expect.poll(() => output.innerText()).toContain('<b>&');
  await expect.poll(() => output.locator('[data-uncoloured]').count()).toBe(0);
  const colours = await output.locator('[style]').evaluateAll((all) => all.map(({ style }) => style.color));
  expect(new Set(colours).size).toBeGreaterThan(2);

  const redrawn = await redrawnFor(page, 'x', () => output.getByText('<b>&x').first().waitFor());
  expect(redrawn.filter((text) => !text.includes('<b>&x') || text.includes('\n'))).toEqual([]);

  await page.getByRole('button', { name: 'Copy Smallest fix' }).click();
  expect((await clipboardText(page)).trimEnd()).toBe(await output.innerText());
});
