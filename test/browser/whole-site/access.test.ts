import { describe, expect } from 'vitest';
import { accessViolations, test } from '../../support/site/browser.ts';
import { pagesWithTools } from '../../support/site/built-pages.ts';
import {
  eachView,
  PHONE,
  setTheme,
  settled,
  sidewaysOverflow,
  TEXT_FIELDS,
  toolNamed,
} from './tool-driver.ts';

const NONSENSE = `é\\"(${'x'.repeat(120)}`;

describe.for(pagesWithTools())('$name', ({ name, path }) => {
  test('passes axe and fits a phone in every view, also when its input is wrong', async ({ open }) => {
    const page = await open(path, { viewport: PHONE, reducedMotion: 'reduce' });
    const tool = toolNamed(page, name);
    async function inspect(state: string) {
      expect.soft(await sidewaysOverflow(page), state).toBe(0);
      for (const theme of ['light', 'dark'] as const) {
        await setTheme(page, theme);
        expect.soft(await accessViolations(page, 'astro-island'), `${state}, ${theme}`).toEqual([]);
      }
    }
    for await (const view of eachView(tool)) {
      await inspect(view);
      const fields = (await tool.locator(TEXT_FIELDS).elementHandles()).slice(0, 12);
      const values = await Promise.all(fields.map((field) => field.inputValue()));
      for (const field of fields) if (await field.isVisible()) await field.fill(NONSENSE);
      await settled(tool);
      await inspect(`${view} with wrong input`);
      for (const [index, field] of fields.entries())
        if (await field.isVisible()) await field.fill(values[index]);
      await settled(tool);
    }
  });

  test('announces its verdict, and Tab reaches every control and then leaves', async ({ open }) => {
    const page = await open(path);
    const tool = toolNamed(page, name);
    for await (const view of eachView(tool)) {
      expect(await tool.locator('[role=status]').count(), view).toBeGreaterThan(0);
      const unreached = await tool.evaluateHandle((island) => {
        // Arrow keys move within a group of tabs or radio buttons, so Tab stops only at the chosen one.
        const controls = [...island.querySelectorAll('a, button, input, select, textarea, summary')].filter(
          (control) =>
            control.checkVisibility() &&
            !control.matches(':disabled, [aria-selected=false], [type=radio]:not(:checked)'),
        );
        const left = new Set(controls);
        island.addEventListener('focusin', (event) => left.delete(event.target));
        document.activeElement.blur();
        controls[0].focus();
        return left;
      });
      for (
        let presses = 0;
        await tool.evaluate((island) => island.contains(document.activeElement));
        presses++
      ) {
        expect(presses, `${view} traps the keyboard`).toBeLessThan(1000);
        await page.keyboard.press('Tab');
      }
      expect(await unreached.evaluate((left) => [...left].map((control) => control.outerHTML)), view).toEqual(
        [],
      );
    }
  });
});
