import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { brokenReferences, builtPages } from '../support/site/built-pages.ts';

const pages = builtPages();

test('no link, anchor or asset is broken', () => {
  expect(pages.length).toBeGreaterThan(1);
  expect(brokenReferences()).toEqual([]);
});

test.for(pages)('$path sets its policy first, and the policy covers its inline scripts', ({ document }) => {
  const tag = document.head.children[1];
  expect(tag.getAttribute('http-equiv')).toBe('Content-Security-Policy');
  const policy = tag.getAttribute('content');
  expect(policy).toMatch(/^default-src 'none'; .*connect-src 'self'; .*form-action 'none'$/);
  const scriptSources = /script-src ([^;]*)/.exec(policy)[1];
  expect(scriptSources).not.toMatch(/'unsafe-|https?:/);
  for (const script of document.querySelectorAll('script:not([src])')) {
    expect(scriptSources).toContain(createHash('sha256').update(script.textContent).digest('base64'));
  }
});

test.for(pages)('$path has one title, a description and the Apache notice', ({ document }) => {
  expect(document.querySelectorAll('h1')).toHaveLength(1);
  expect(document.querySelector('meta[name=description]').getAttribute('content')).not.toBe('');
  expect(document.body.textContent.replace(/\s+/g, ' ')).toContain(
    'not affiliated with or endorsed by the Apache Software Foundation',
  );
});
