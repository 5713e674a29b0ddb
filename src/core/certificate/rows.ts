import { splitLines } from '../text/lines.ts';

export const MAX_NAMES = 10_000;

/** Room for 10,000 long names, or some thousand certificates. */
export const MAX_CHARACTERS = 5_000_000;

export interface Row {
  readonly text: string;
  /** Without `User:`. */
  readonly expected: string | undefined;
}

/** Splits a line into a name and the principal expected for it, which follows `=>`, a tab, or a CSV cell. */
export function splitRow(line: string): Row {
  const row = trimUnescaped(line);
  const cells = /^"((?:[^"]|"")*)"(?:[,;\t](.*))?$/.exec(row);
  if (cells) return rowOf((cells[1] ?? '').replaceAll('""', '"'), firstCell(cells[2] ?? ''));
  const divider = / =>|\t|[,;](?= ?"?User:)/.exec(row);
  if (!divider) return rowOf(row, '');
  const rest = row.slice(divider.index + divider[0].length);
  return rowOf(row.slice(0, divider.index), divider[0] === ' =>' ? rest : firstCell(rest));
}

/** A comma before `KEYWORD=` is part of a principal that is a whole subject. */
function firstCell(cells: string): string {
  const [, quoted, bare = ''] = /^\s*(?:"((?:[^"]|"")*)"|((?:\\.|,(?=[\w.]+=)|[^,;\t])*))/.exec(cells) ?? [];
  return quoted?.replaceAll('""', '"') ?? bare;
}

function rowOf(text: string, expected: string): Row {
  const principal = expected.trim().replace(/^User:/, '');
  return { text: trimUnescaped(text), expected: principal === '' ? undefined : principal };
}

/** Lines as people save them: any line ending, a byte order mark, a web page's no-break spaces around separators. */
export function linesOf(text: string): string[] {
  const plain = text.replace(/^\ufeff/, '').replace(/\xa0(?==)|(?<=[=,:])\xa0/g, ' ');
  return splitLines(plain).map((line) => line.text);
}

/** Trims spaces, but for a last one that a backslash protects. */
export function trimUnescaped(text: string): string {
  const trimmed = text.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, '');
  const backslashes = /(?<!\\)\\*$/.exec(trimmed)?.[0].length ?? 0;
  return backslashes % 2 === 1 && /[ \t]$/.test(text) ? `${trimmed} ` : trimmed;
}
