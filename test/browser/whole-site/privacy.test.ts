import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { test } from '../../support/site/browser.ts';
import { pagesWithTools } from '../../support/site/built-pages.ts';
import { settled, toolNamed } from './tool-driver.ts';

// A link may hold what was typed into an ordinary field, but never what was typed as a secret.
const TYPED = 'markedTyped7f3a';
const SECRET = 'markedSecret7f3a';
const MARKUP = `"'></pre></textarea><img data-injected src=/${TYPED} onerror=alert(1)><script data-injected>alert(1)</script>`;

/** The order of use: everything within a view comes before whatever replaces the view. */
const KINDS = {
  fold: 'details:not([open]) > summary',
  text: ':is(textarea, input[type=text], input[type=password]):not([readonly], .monaco-editor *)',
  slider: 'input[type=range]',
  // The buttons at the foot make links, and come last of all.
  button: 'button:not([role=tab], .lab-examples *, .lab-tool-foot *), input[type=checkbox]',
  choice: 'select, input[type=radio]',
  tab: '[role=tab]',
  example: '.lab-examples button',
};

/** Marks the next control that has not been used yet. Rows of a table count as one, as their names differ only in numbers. */
function findUnused(tool: Locator, used: string[]) {
  return tool.evaluate(
    (island, [kinds, usedKeys]) => {
      island.querySelector('[data-next]')?.removeAttribute('data-next');
      const view = [...island.querySelectorAll('[aria-selected=true]')]
        .map((tab) => tab.textContent)
        .join('/');
      for (const [kind, selector] of Object.entries(kinds)) {
        const controls = [...island.querySelectorAll(selector)].filter(
          (one) => one.checkVisibility() && !one.disabled,
        );
        for (const control of kind === 'tab' ? controls.reverse() : controls) {
          const name =
            control.labels?.[0]?.textContent ?? control.getAttribute('aria-label') ?? control.textContent;
          for (const option of control.options ? [...control.options].map(({ value }) => value) : ['']) {
            const key = `${kind} ${kind === 'text' ? view : ''} ${name} ${option}`.replace(/\d+\b/g, '');
            if (usedKeys.includes(key)) continue;
            control.setAttribute('data-next', '');
            return { key, kind, option, isSelect: !!control.options, isSecret: control.type === 'password' };
          }
        }
      }
    },
    [KINDS, used],
  );
}

async function typeInto(tool: Locator, field: Locator, isSecret: boolean) {
  const control = await field.elementHandle();
  const before = await control.inputValue();
  const mark = isSecret ? SECRET : TYPED;
  for (const text of [MARKUP, before + MARKUP, `${before}${before.includes('\n') ? '\n' : ''}${mark}`]) {
    await control.fill(text);
    await settled(tool);
    expect(await tool.page().locator('[data-injected]').count()).toBe(0);
  }
  // Ordinary fields get their example back, so that the answers below them stay on screen.
  if (!isSecret) await control.fill(before);
}

/** Presses each button at the foot: it shows a link, or follows one to the full tool. */
async function askForLinks(tool: Locator) {
  const page = tool.page();
  const links: string[] = [];
  for (const button of await tool.locator('.lab-tool-foot > button:visible').all()) {
    const name = await button.innerText();
    const newTab = name.includes('new tab') && page.context().waitForEvent('page');
    await button.click();
    if (name.startsWith('Make a')) {
      links.push(await tool.getByLabel('Link', { exact: true }).last().inputValue());
      continue;
    }
    const opened = newTab ? await newTab : page;
    await opened.waitForURL(/#share=/);
    links.push(opened.url());
  }
  return links;
}

const storedText = (page: Page) =>
  page.evaluate(async () =>
    JSON.stringify([
      { ...localStorage },
      { ...sessionStorage },
      document.cookie,
      history.state,
      window.name,
      document.title,
    ]),
  );

test.for(pagesWithTools())(
  '$name keeps what is typed in the page, and as text',
  { timeout: 600_000 },
  async ({ name, path }, { open, origin }) => {
    const page = await open(path, { reducedMotion: 'reduce' });
    const tool = toolNamed(page, name);
    const requests: string[] = [];
    const traces: string[] = [];
    page.context().on('request', (request) => {
      requests.push(`${request.method()} ${request.url()}`);
      traces.push(request.url(), JSON.stringify(request.headers()), request.postData() ?? '');
    });
    page.on('websocket', (socket) => requests.push(socket.url()));
    page.on('console', (line) => traces.push(line.text()));
    page.on('framenavigated', (frame) => traces.push(frame.url()));
    page.on('filechooser', (chooser) =>
      chooser.setFiles({
        name: `${TYPED}.txt`,
        mimeType: 'text/plain',
        buffer: Buffer.from(`sasl.password=${TYPED}`),
      }),
    );

    const used: string[] = [];
    for (let next = await findUnused(tool, used); next; next = await findUnused(tool, used)) {
      used.push(next.key);
      const control = tool.locator('[data-next]');
      if (next.kind === 'text') await typeInto(tool, control, next.isSecret);
      else if (next.kind === 'slider') await control.press('ArrowRight');
      else if (next.isSelect) await control.selectOption(next.option);
      else await control.dispatchEvent('click');
      await settled(tool);
      traces.push(await storedText(page));
    }
    expect(used.length).toBeGreaterThan(1);

    expect(page.url()).toBe(origin + path);

    for (const link of await askForLinks(tool)) {
      expect(Buffer.from(link.split('.').at(-1), 'base64url').toString()).not.toContain(SECRET);
    }

    expect(traces.filter((trace) => trace.includes(TYPED) || trace.includes(SECRET))).toEqual([]);
    expect(requests.filter((request) => !request.replace('blob:', '').startsWith(`GET ${origin}/`))).toEqual(
      [],
    );
    expect(await page.evaluate(async () => [await indexedDB.databases(), await caches.keys()])).toEqual([
      [],
      [],
    ]);
  },
);
