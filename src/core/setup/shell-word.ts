import { encodeShellWord, escapeSingleQuoted } from '../layers/shell.ts';

/** One shell word. A setup holds nothing that the shell layer refuses, so renderers need not handle that. */
export function shellWord(value: string): string {
  const word = encodeShellWord(value);
  return word.outcome === 'encoded' ? word.text : `'${escapeSingleQuoted(value)}'`;
}
