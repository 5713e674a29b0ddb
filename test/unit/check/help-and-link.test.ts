import { expect, test } from 'vitest';
import { propertyCompletions, propertyHover } from '../../../src/core/check/editor-help.ts';
import { CHECKER_LINK } from '../../../src/core/check/link.ts';
import { openLink, writeLink } from '../../../src/core/share/link.ts';

const completions = (text: string) => propertyCompletions(text, text.length).items.map((item) => item.text);

test.for(['ssl.client.auth', 'listener.name.a.ssl.client.auth', 'KAFKA_CFG_SSL_CLIENT_AUTH'])(
  'hover explains %s',
  (name) => {
    expect(propertyHover(`a=b\n${name}=x`, 6)).toMatchObject({
      start: 4,
      end: 4 + name.length,
      help: expect.stringMatching(/^`ssl.client.auth`: \w/),
    });
  },
);

test('completion offers names in the spelling that was begun, then their values', () => {
  expect(completions('sasl.')).toContain('sasl.jaas.config');
  expect(completions('UBIK_KAFKA_S')).toContain('UBIK_KAFKA_SASL_PASSWORD');
  expect(completions('KAFKA_SSL_CLIENT_AUTH: r').toSorted()).toEqual(['none', 'requested', 'required']);
});

test('a released link still opens', () => {
  expect(
    openLink(CHECKER_LINK, '#share=1.checker.eyJmaW5kaW5ncyI6WyJqYWFzLW1pc3Npbmctc2VtaWNvbG9uIl19'),
  ).toEqual({
    outcome: 'opened',
    state: { findings: ['jaas-missing-semicolon'] },
  });
});

test('a link has room for nothing but ids', () => {
  const { fragment } = writeLink(CHECKER_LINK, { findings: ['quotes-kept'], text: 'password=a' });
  expect(openLink(CHECKER_LINK, fragment).state).toEqual({ findings: ['quotes-kept'] });
});
