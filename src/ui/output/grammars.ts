import type { LanguageRegistration } from 'shiki/core';

const escapeSequence = { name: 'constant.character.escape', match: String.raw`\\.` };

/** Shiki's own `properties` is INI, which greys out everything after a `;` or `#` inside a value. */
export const PROPERTIES_GRAMMAR: LanguageRegistration = {
  name: 'properties',
  scopeName: 'source.properties',
  repository: {},
  patterns: [
    { name: 'comment.line', match: String.raw`^\s*[#!].*` },
    {
      begin: String.raw`^\s*((?:[^\s=:\\]|\\.)+)\s*[=:]?`,
      beginCaptures: { 1: { name: 'entity.name.function' } },
      end: String.raw`(?<!\\)$(?<!\n)|(?<=\\\\)$(?<!\n)`,
      contentName: 'string.unquoted',
      patterns: [escapeSequence],
    },
  ],
};

export const JAAS_GRAMMAR: LanguageRegistration = {
  name: 'jaas',
  scopeName: 'source.jaas',
  repository: {},
  patterns: [
    { name: 'comment.line', match: '//.*' },
    { name: 'comment.block', begin: String.raw`/\*`, end: String.raw`\*/` },
    { name: 'string.quoted', begin: '"', end: '"|$', patterns: [escapeSequence] },
    { name: 'keyword', match: String.raw`\b(?:required|requisite|sufficient|optional)\b` },
    { name: 'entity.name.function', match: String.raw`(?<![\w.-])[\w.-]+(?=\s*[={])` },
  ],
};
