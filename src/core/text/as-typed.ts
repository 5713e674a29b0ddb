// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes start with one
const COLOUR_CODE = /\x1b\[[\d;]*[mK]/g;

/** A program's output without what copying added: a byte order mark, colour codes, no-break spaces. Lines stay put. */
export function asTyped(copied: string): string {
  return copied
    .replace(/^\uFEFF/, '')
    .replace(COLOUR_CODE, '')
    .replaceAll('\u00a0', ' ');
}
